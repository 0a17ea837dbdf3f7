"""Charts and season records in; PDF pages out. The only user of ReportLab."""
