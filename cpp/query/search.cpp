#include "query/search.hpp"

#include "query/tree_search_steps.hpp"

template class hitmask::SearchOf<hitmask::Pairing>;
