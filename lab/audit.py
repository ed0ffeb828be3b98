def check(lab): return ""
