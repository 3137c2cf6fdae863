# Compiled because, for a small easy matrix, these checks would take as long as the matching.
cimport cython

@cython.locals(rows=Py_ssize_t, columns=Py_ssize_t)
cpdef tuple pattern_lists(object matrix, bint two_sided)

cpdef object checked_lists(object pointers, object indices, Py_ssize_t columns, bint two_sided)
cdef bint has_positive_entries(object entries) except -1
