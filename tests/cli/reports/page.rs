use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::browser::Browser;
use super::{Fixture, report};
use crate::support::{mgtriage, sample, shared};

fn page_of(bundle: &Path, folder: &TempDir) -> PathBuf {
    let page = folder.path().join("report.html");
    mgtriage().arg("analyze").arg(bundle).arg("-o").arg(&page).assert().success();
    page
}

/// A refused style or script, or any fetch, shows up here.
fn assert_quiet(browser: &Browser) {
    assert_eq!(browser.seen("Network.requestWillBeSent").len(), 1);
    for sort in ["Log.entryAdded", "Runtime.exceptionThrown"] {
        assert_eq!(browser.seen(sort), [&Value::Null; 0]);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_real_bundles_page_can_be_attached() {
    let bundle = shared("bundles/azure-4.8-failed-install.tar.xz");
    let page = report(&bundle, "html", &[]);
    assert!(
        page.len() < 2_000_000 && page.contains("version must not be empty"),
        "{} bytes",
        page.len()
    );
}

#[test]
#[ignore = "needs chromium"]
fn the_page_works_by_keyboard_in_every_medium() {
    let (mut browser, folder) = (Browser::start(), tempdir().unwrap());
    let page = page_of(&sample("expired-kubelet-certs"), &folder);
    browser.resize(1280, 800);
    browser.open(&page);
    assert_eq!(
        browser.eval(
            "document.querySelector('.cause .cited').getBoundingClientRect().top < innerHeight"
        ),
        true
    );
    assert_eq!(
        browser.eval("document.querySelector('#timeline rect').getBoundingClientRect().width > 1"),
        true
    );

    browser.eval("navigator.clipboard.writeText = async (text) => { window.copied = text; }");
    browser.press_enter_on(".command button");
    assert_eq!(
        browser.eval("copied"),
        browser.eval("document.querySelector('.command pre').textContent")
    );

    let names = "[...document.querySelector('.inventory[open] tbody').rows].map((row) => row.cells[1].textContent)";
    let worst_first = browser.eval(names);
    browser.press_enter_on(".inventory[open] th:nth-child(2) button");
    let by_name = browser.eval(names);
    assert!(
        by_name != worst_first && by_name.as_array().unwrap().is_sorted_by_key(Value::as_str),
        "{by_name}"
    );

    let background = "getComputedStyle(document.body).backgroundColor";
    let light = browser.eval(background);
    let dark = json!([{"name": "prefers-color-scheme", "value": "dark"}]);
    browser.call("Emulation.setEmulatedMedia", json!({"features": dark}));
    assert_ne!(browser.eval(background), light);

    browser.resize(360, 740);
    assert_eq!(browser.eval("document.documentElement.scrollWidth <= innerWidth"), true);

    let evidence_shows = "document.querySelector('.cause .cited').checkVisibility()";
    browser.press_enter_on(".cause > summary");
    assert_eq!(browser.eval(evidence_shows), false);
    browser.call("Emulation.setEmulatedMedia", json!({"media": "print", "features": dark}));
    assert_eq!(
        (browser.eval(evidence_shows), browser.eval(background)),
        (json!(true), json!("rgb(255, 255, 255)"))
    );
    assert_quiet(&browser);

    browser.call("Emulation.setEmulatedMedia", json!({"media": "screen"}));
    browser.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    browser.open(&page);
    assert_eq!(
        (browser.eval(evidence_shows), browser.eval("document.querySelectorAll('button').length")),
        (json!(true), json!(0))
    );
}

#[test]
#[ignore = "needs chromium"]
fn the_clusters_text_stays_text_in_a_report_and_in_the_index() {
    let (mut browser, folder) = (Browser::start(), tempdir().unwrap());
    let markup = r#""'><img src=x onerror=alert(1)>"#;
    let fault =
        format!("</pre></title></svg></script>{markup}<script>document.body.remove()</script>");
    let bundle = Fixture::saying(&fault).write(&folder.path().join("queue").join(markup));
    let triage = folder.path().join("triage");
    mgtriage().arg("bulk").arg(bundle.parent().unwrap()).arg("-o").arg(&triage).assert().success();

    for page in [page_of(&bundle, &folder), triage.join("index.html")] {
        browser.open(&page);
        assert!(browser.eval("document.body.innerText").as_str().unwrap().contains(markup));
        assert_eq!(browser.eval("document.querySelectorAll('img, script').length"), 1);
        assert_quiet(&browser);
        let inject = "document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'})); window.ran";
        assert_eq!(browser.eval(inject), Value::Null, "the policy lets a foreign script run");
    }
}

#[test]
fn what_was_not_collected_is_not_shown_as_fine() {
    let folder = tempdir().unwrap();
    let page = report(&Fixture::HEALTHY.write(folder.path()), "html", &[]);
    assert!(page.contains(
        r#"<h3>Machine config pools</h3><span class="grade unknown">not collected</span>"#
    ));
}
