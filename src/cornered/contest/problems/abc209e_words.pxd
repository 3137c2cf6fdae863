cimport cython
from cornered.core.memory cimport poll, u8

cdef enum:
    LINK = 3

@cython.locals(
    ends=int[::1], number=int[::1], words=Py_ssize_t, links=int, stop=Py_ssize_t, is_whole=bint, end=int,
    first=Py_ssize_t, key=int,
)
cpdef tuple link_words(const u8[::1] text, Py_ssize_t at, Py_ssize_t most)

@cython.locals(codes=u8[::1])
cpdef bytes winners(const int[::1] ends, const int[::1] length)
