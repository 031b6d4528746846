"""Recording a run, and moving through it in time."""
