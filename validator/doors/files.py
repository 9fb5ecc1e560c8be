"""Reading what a user gives, and writing where a user chose."""

from ..files import MAX_FILE_BYTES, check_unicode, is_stream, read_stream, read_text, write_atomically
from ..output import Kind, Output, check_file, check_folder, is_edited, is_sealed, kept_note, write_file, write_files
