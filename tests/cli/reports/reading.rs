//! The report's page, tried in a browser as a new user would.

use std::path::PathBuf;

use serde_json::json;
use tempfile::TempDir;

use super::browser::Browser;
use super::report;
use crate::support::{mgtriage, program, sample};

fn page(name: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("report.html");
    mgtriage().arg(sample(name)).arg("-o").arg(&page).assert().success();
    (folder, page)
}

fn opened(name: &str) -> (TempDir, Browser) {
    let ((folder, page), mut browser) = (page(name), Browser::start());
    browser.resize(1280, 800);
    browser.open(&page);
    (folder, browser)
}

#[test]
#[ignore = "needs chromium"]
fn what_matters_most_is_in_reach() {
    let (_folder, mut browser) = opened("expired-kubelet-certs");
    let listed = browser.eval("document.querySelector('.listing tbody').textContent");
    assert!(
        ["worker-0", "worker-1", "worker-2", "12:38"]
            .iter()
            .all(|words| listed.as_str().unwrap().contains(words))
    );

    let foremost = browser.eval("document.querySelector('.foremost').innerText");
    assert!(foremost.as_str().unwrap().contains("The web console is down"), "{foremost}");
    assert!(
        browser
            .eval("document.querySelector('.foremost + details > summary').innerText")
            .as_str()
            .unwrap()
            .starts_with("All ")
    );

    let operators = "[...document.querySelectorAll('.inventory:first-of-type tbody .grade')]";
    let counted = browser.eval(&format!(
        "`${{{operators}.filter((it) => it.matches('.fine')).length}}/${{{operators}.length}}`"
    ));
    assert!(
        browser
            .eval("document.querySelector('.well').innerText")
            .as_str()
            .unwrap()
            .starts_with(counted.as_str().unwrap())
    );

    let click_the_pin = "document.querySelector('.pin').dispatchEvent(new MouseEvent('click', {bubbles: true})); document.querySelector('.cause').open";
    browser.eval(click_the_pin);
    browser.eval("document.querySelector('.cause').open = false");
    assert_eq!(browser.eval(click_the_pin), true);
}

#[test]
#[ignore = "needs chromium"]
fn nothing_is_cut_or_off_the_screen_on_a_phone() {
    let (_folder, mut browser) = opened("expired-kubelet-certs");
    browser.resize(390, 800);
    browser.eval("document.querySelectorAll('details').forEach((it) => { it.open = true; })");
    let cut = "[...document.querySelectorAll('pre, td, .scroll')].filter((it) => it.scrollWidth > it.clientWidth + 1 || it.getBoundingClientRect().right > innerWidth).map((it) => it.textContent.slice(0, 60))";
    assert_eq!(browser.eval(cut), json!([]));
}

#[test]
fn a_healthy_clusters_trouble_is_drawn_as_history() {
    let page = report(&sample("healthy"), "html", &[]);
    assert!(page.contains("All of this is history") && !page.contains(r#"<rect class="trouble""#));
}

#[test]
fn each_thing_that_was_not_checked_is_named_once_with_its_command() {
    let page = report(&sample("healthy"), "html", &["--update-to", "4.19"]);
    let section = page.split_once(r#"<section id="not-checked">"#).unwrap().1;
    let rows: Vec<_> =
        section.split("<h3>").skip(1).map(|row| row.split_once("</h3>").unwrap().0).collect();
    assert!(rows.len() > 1 && itertools::Itertools::all_unique(&mut rows.iter()), "{rows:?}");
    assert!(
        section.contains("oc get poddisruptionbudgets -A")
            && !section.contains("update.budget-blocks-drain")
    );
}

#[test]
#[ignore = "needs firefox"]
fn firefox_draws_the_page() {
    let (folder, page) = page("catalog-crash");
    let draw = |address: &str, name: &str| {
        let picture = folder.path().join(name);
        let mut firefox = assert_cmd::Command::new(program("firefox-esr"));
        firefox
            .env("HOME", folder.path())
            .args(["--headless", "--offline", "--screenshot"])
            .arg(&picture)
            .arg(address);
        firefox.assert().success();
        picture.metadata().unwrap().len()
    };
    assert!(
        draw(&format!("file://{}", page.display()), "page.png")
            > 3 * draw("about:blank", "blank.png")
    );
}
