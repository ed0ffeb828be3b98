//! Links to the OpenShift manual, for the cluster's own version.

use crate::cluster::table;

const MANUAL: &str = "https://docs.redhat.com/en/documentation/openshift_container_platform/";
const BOOKS: &str = include_str!("../../../knowledge/data/doc-books.tsv");

/// The same page in the manual of `version`, or `None` for a link to anything else.
///
/// Chapters move and are renamed from version to version, while books and the ids of sections mostly stay. So the
/// link goes to the book as a single page: `4.18/html/support/troubleshooting#verifying-node-health` becomes
/// `4.16/html-single/support/index#verifying-node-health`. Where that id has gone, the book still opens.
pub(super) fn of_version(url: &str, version: &str) -> Option<String> {
    let path = url.strip_prefix(MANUAL)?;
    let (path, section) = path.split_once('#').unwrap_or((path, ""));
    let [written, _, book, chapter] = path.split('/').collect::<Vec<_>>()[..] else { return None };
    let (book, wanted) = nearest_book(book, stream(version)?);
    if stream(written) == Some(wanted) {
        return None;
    }
    let id = [section, chapter].into_iter().find(|id| !["", "index"].contains(id));
    let anchor = id.map(|id| format!("#{id}")).unwrap_or_default();
    Some(format!("{MANUAL}{}.{}/html-single/{book}/index{anchor}", wanted.0, wanted.1))
}

type Stream = (u32, u32);

fn nearest_book(book: &str, wanted: Stream) -> (&str, Stream) {
    let Some([_, first, last, earlier]) =
        table::rows::<4>(BOOKS).find(|[known, ..]| *known == book)
    else {
        return (book, wanted);
    };
    match (stream(first), stream(last)) {
        (Some(first), _) if wanted < first && earlier.is_empty() => (book, first),
        (Some(first), _) if wanted < first => (earlier, wanted),
        (_, Some(last)) if wanted > last => (book, last),
        _ => (book, wanted),
    }
}

fn stream(version: &str) -> Option<Stream> {
    let mut numbers = version.split('.').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}
