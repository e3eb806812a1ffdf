#include "3d/query/shape_pair.hpp"
#include "shared/tree_search_steps.hpp"

template class hitmask::PairTraversal<hitmask::dim3::ShapePair>;
