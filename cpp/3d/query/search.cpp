#include "3d/query/shape_pair.hpp"
#include "shared/tree_search_steps.hpp"

template class hitmask::SearchOf<hitmask::dim3::ShapePair>;
