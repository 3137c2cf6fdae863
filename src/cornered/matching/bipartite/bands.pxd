cimport cython
from cornered.core.adjacency cimport ABSENT, FREE, Adjacency

cpdef list close_seam(int[::1] mate, Py_ssize_t first, Py_ssize_t stop)
cpdef void renumber(int[::1] mate, Py_ssize_t first, Py_ssize_t stop, int shift) noexcept
