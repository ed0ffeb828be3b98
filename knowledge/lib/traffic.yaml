format: 1
expressions:
  # Each takes an item of `networkProblems`.
  # What suffers from it.
  victimsOf(problem): problem.callers + problem.further + problem.entries
  # Whether nothing in the bundle is known to use the broken path.
  isUnused(problem): size(victimsOf(problem)) == 0 && !problem.isConfigured
  # The lines in which two of its callers fail.
  failingLines(problem): problem.calls.take(2).map(c, c.line)
  # The first setting that points at it. Looking for the host marks it in the evidence.
  pointingSetting(problem): problem.settings.find(s, s.field.contains(s.host) || s.field != null).field
  # That setting in words: `DB_HOST of Deployment shop/web`.
  settingName(problem): "problem.settings[0] == null ? null : problem.settings[0].name + ' of ' + string(problem.settings[0].holder)"
  # A sentence on who is affected, or nothing where nobody is known to be.
  whoIsAffected(problem): >-
    size(problem.callers) > 0 ? 'Calls from ' + brief(problem.callers) + ' fail'
      + (size(problem.further) > 0 ? ', and so do those from ' + brief(problem.further) + ' behind them.' : '.')
    : size(problem.entries) > 0 ? string(problem.entries[0]) + ' sends traffic there.'
    : size(problem.settings) > 0 ? settingName(problem) + ' points there.' : ''
  # How the first failed call ends: `connection refused`.
  failureWords(problem): problem.calls[0].words
  whereAddressIsSet(problem): "size(problem.settings) > 0 ? 'The address comes from ' + settingName(problem) + '.' : ''"
