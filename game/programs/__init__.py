"""A child's program is recorded, then interpreted, then judged. Only the first runs its code."""
