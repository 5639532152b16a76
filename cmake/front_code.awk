# Shortens a sorted list of words for a download. Each line starts with a digit, which says how many
# letters it leaves out because the word before starts with them too.
{
  for (shared = 0; shared < 9 && substr($0, 1, shared + 1) == substr(before, 1, shared + 1);) shared++
  print shared substr($0, shared + 1)
  before = $0
}
