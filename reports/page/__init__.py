"""The report as one HTML file."""

from .writing import check_report_folder
