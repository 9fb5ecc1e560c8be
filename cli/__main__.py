"""`python -m chartwright.cli`, for when the `chartwright` script is not on the PATH."""

from . import main

if __name__ == "__main__":
    main()
