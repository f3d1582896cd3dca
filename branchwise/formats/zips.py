"""What every reader of a zip file must know."""

from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipInfo

START = b"PK\x03\x04"


def is_bounded(part: ZipInfo) -> bool:
    """With any other method of compression, Python puts no bound on what one read unpacks."""
    return part.compress_type in (ZIP_STORED, ZIP_DEFLATED)
