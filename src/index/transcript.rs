//! Objects pasted from a terminal or a ticket, with the commands and code fences around them.

/// Whether a file starts with such a line. No other file is touched.
pub(super) fn begins(head: &[u8]) -> bool {
    let first = head.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or_default();
    is_framing(&String::from_utf8_lossy(first))
}

/// Each such line becomes a break between documents, so the others keep their numbers.
pub(super) fn without_framing(text: &str) -> String {
    text.split_inclusive('\n').map(|line| if is_framing(line) { "---\n" } else { line }).collect()
}

/// What `oc` prints is indented, or is a key or a bracket, so none of it looks like this.
fn is_framing(line: &str) -> bool {
    let line = line.trim_end();
    if line.starts_with([' ', '\t', '{', '"', '-']) {
        return false;
    }
    let (prompt, command) = line.split_once(['$', '#', '%', '>']).unwrap_or(("", line));
    let is_command =
        ["oc ", "kubectl ", "cat "].iter().any(|name| command.trim_start().starts_with(name));
    let is_bare_prompt = command.is_empty() && !matches!(line, "" | "#");
    line.starts_with("```")
        || line.starts_with("Warning: ")
        || ((is_command || is_bare_prompt) && !prompt.contains(": "))
}
