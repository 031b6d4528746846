"""A whole class: finding its work, grading it, and the reports."""
