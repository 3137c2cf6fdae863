"""Bytes in and out: files, gzip, decimal text and JSON."""
