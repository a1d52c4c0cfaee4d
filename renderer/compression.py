"""The fastest zlib that installs with no compiler: ISA-L's, or on Windows for ARM Python's own."""

try:
    from isal import isal_zlib as zlib
except ImportError:
    import zlib  # type: ignore[no-redef]

__all__ = ["zlib"]
