#include "2d/query/search.hpp"

#include "shared/tree_search_steps.hpp"

template class hitmask::PairTraversal<hitmask::ShapePair>;
