use super::Desk;
use crate::support::shared;

fn desk_using(name: &str) -> Desk {
    let desk = Desk::with(None);
    desk.out(&format!("use '{}'", shared(&format!("bundles/{name}.tar.xz")).display()));
    desk
}

#[test]
#[ignore = "needs ../shared"]
fn a_healthy_cluster_has_the_rows_that_oc_showed() {
    let desk = desk_using("aws-4.8-healthy");
    assert_eq!(desk.rows("get co --no-headers").len(), 31);
    assert_eq!(desk.rows("get pods -A --no-headers").len(), 239);
    let nodes = desk.rows("get nodes --no-headers");
    assert!(
        nodes.len() == 6 && nodes.iter().all(|node| node.split(' ').nth(3).unwrap().ends_with('m')),
        "{nodes:?}"
    );
}

#[test]
#[ignore = "needs ../shared"]
fn copied_csvs_are_folded_into_their_operators() {
    let desk = desk_using("azure-4.8-failed-install");
    let rows = desk.rows("olm");
    let copies: usize =
        rows[1..].iter().map(|row| row.rsplit(' ').next().unwrap().parse::<usize>().unwrap()).sum();
    assert_eq!((rows.len() - 1, copies), (3, 128), "{rows:#?}");
    assert!(rows[1].contains("InstallPlanFailed install-bfnbn (Failed)"), "{rows:#?}");
}
