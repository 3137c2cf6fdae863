cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport i64, u8

cdef enum:
    EFFORT = 48

@cython.final
cdef class Walker:
    cdef Adjacency graph
    cdef const u8[::1] loops
    cdef i64[::1] left
    cdef const int[::1] reply
    cdef object reply_array
    cdef int origin
    cdef int[::1] line, cursor

    cdef inline int _option(self, int place, int index) noexcept nogil

    @cython.locals(other=int, index=int, last=int, ordered=bint, moves=list)
    cpdef list moves(self, int place)

    @cython.locals(other=int, index=int)
    cpdef bint can_move(self, int place, int target)

    cdef inline int _reply(self, int place) noexcept nogil

    @cython.locals(depth=int, deepest=int, effort=int, found=int)
    cdef int _length(self, int first) noexcept nogil

    @cython.locals(best=int, longest=int, move=int)
    cpdef int longest_lasting(self, list moves, object reply, int origin) except -2
