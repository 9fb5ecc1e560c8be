"""What users give and keep: reading text, checking it, and writing outputs without losing anything."""

from .errors import BudgetError, ChartwrightError, InputError
from .files import (
    MAX_FILE_BYTES,
    as_path,
    check_unicode,
    has_content,
    is_stream,
    listed,
    read_stream,
    read_text,
    updating,
    write_atomically,
    writing,
)
from .locks import DRAFT_NAME, LOCK_NAME, locked, reserved
from .output import (
    PLAYER_MARK,
    FileKind,
    Output,
    check_file,
    check_folder,
    is_protected,
    is_sealed,
    is_unchanged,
    keep_copy,
    kept_note,
    seal,
    write_file,
    write_files,
)
