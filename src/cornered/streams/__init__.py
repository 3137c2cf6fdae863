"""Bytes in and out: files, decimal numbers and text that is safe to print."""
