# Compiled because, for a small easy matrix, these checks would take as long as the matching.
cimport cython
from cornered.core.lists cimport from_rows
from cornered.core.memory cimport i64

@cython.locals(rows=Py_ssize_t, columns=Py_ssize_t)
cpdef tuple pattern_lists(object matrix, bint two_sided)

@cython.locals(narrow_pointers="const int[::1]", narrow_indices="const int[::1]", wide_pointers="const i64[::1]", wide_indices="const i64[::1]")
cpdef object checked_lists(object pointers, object indices, Py_ssize_t columns, bint two_sided)

cdef bint has_positive_entries(object entries) except -1
