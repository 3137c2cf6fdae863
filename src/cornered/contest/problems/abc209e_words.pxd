cimport cython
from cornered.core.memory cimport new_bytes, new_ints, poll, scratch_ints, u8

cdef enum:
    LINK = 3
    WIDTH = 16

@cython.locals(
    ends=int[::1], number=int[::1], words=Py_ssize_t, links=int, stop=Py_ssize_t, is_whole=bint, end=int,
    first=Py_ssize_t, key=int, is_new=int,
)
cpdef tuple link_words(const u8[::1] text, Py_ssize_t at, Py_ssize_t most)

@cython.locals(names=u8[::1], sizes=u8[::1], text=u8[::1], at=Py_ssize_t, name=int)
cpdef object winners(const int[::1] ends, const int[::1] length)
