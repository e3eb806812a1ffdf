#include "shared/tree_search_steps.hpp"
#include "3d/query/shape_pair.hpp"

template class hitmask::SearchOf<hitmask::space::Pairing>;
