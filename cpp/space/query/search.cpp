#include "query/tree_search_steps.hpp"
#include "space/query/pairing.hpp"

template class hitmask::SearchOf<hitmask::space::Pairing>;
