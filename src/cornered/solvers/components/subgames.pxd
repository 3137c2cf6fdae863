cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport new_bytes, new_ints, scratch_ints

@cython.locals(start=int[::1], heads=int[::1], lone=int[::1], count=int, tail=int, arc=int)
cdef Adjacency without(Adjacency offers, Adjacency one_way)
