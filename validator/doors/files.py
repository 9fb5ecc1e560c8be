"""Reading what a user gives, and writing where a user chose."""

from ..files import MAX_FILE_BYTES, check_unicode, read_stream, read_text, write_atomically
from ..output import Kind, Output, check_file, check_folder, is_sealed, kept_note, write_file, write_files
