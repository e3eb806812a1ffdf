#include "2d/query/search.hpp"

#include "shared/tree_search_steps.hpp"

template class hitmask::SearchOf<hitmask::ShapePair>;
