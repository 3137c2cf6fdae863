cimport cython

from cornered.core.memory cimport new_ints
from cornered.game.state cimport State

cdef enum:
    EFFORT = 48
    OPENINGS = 64


@cython.final
cdef class Lookahead:
    cdef State state
    cdef const int[::1] reply
    cdef object reply_array
    cdef int origin
    cdef int[::1] line, cursor

    cdef inline int _reply(self, int place) noexcept nogil

    @cython.locals(depth=int, deepest=int, effort=int, found=int)
    cdef int _length(self, int first) noexcept nogil

    @cython.locals(best=int, longest=int, move=int)
    cpdef int longest_lasting(self, list moves, object reply, int origin) except -2
