cimport cython

from cornered.core.adjacency cimport Adjacency
from cornered.core.lists cimport reversed_graph
from cornered.core.memory cimport new_bytes, new_ints, scratch_ints, u8

@cython.locals(start=int[::1], heads=int[::1], two_way_start=int[::1], two_way=int[::1], seen=int[::1], head=int, count=int, two_way_count=int)
cdef tuple offers_of(Adjacency graph, const u8[::1] loops)
