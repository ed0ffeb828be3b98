use super::*;

fn anonymizer() -> Anonymizer {
    let names = ["db7.prod.acme.de", "db7"];
    Anonymizer::new(Identity {
        cluster_id: Some("5f0c1a2b-1111-2222-3333-444455556666".into()),
        infrastructure_name: Some("prod-x7k2p".into()),
        domain: Some("prod.acme.de".into()),
        machines: names.map(|name| (name.into(), "anon-master-1".into())).into(),
        api_groups: ["widgets.vendor.com".into()].into_iter().collect(),
        ..Identity::default()
    })
    .unwrap()
}

#[test]
fn each_name_keeps_one_alias() {
    let anonymizer = anonymizer();
    for (text, expected) in [
        (
            "pod etcd-db7.prod.acme.de on DB7, not db77",
            "pod etcd-anon-master-1 on anon-master-1, not db77",
        ),
        ("nodes/db7.prod.acme.de.yaml", "nodes/anon-master-1.yaml"),
        ("https://api-int.prod.acme.de:6443/x", "https://api-int.anon-cluster.example:6443/x"),
        (
            "shop.apps.prod.acme.de, ldap.acme.de",
            "anon-host-1.apps.anon-cluster.example, anon-host-2.anon-domain.example",
        ),
        (
            "mirror.partner.com:5000/ocp and MIRROR.partner.com",
            "anon-host-3.example:5000/ocp and anon-host-3.example",
        ),
        (
            "http://u:[redacted]@squid:3128 lookup nas.office",
            "http://u:[redacted]@anon-host-4:3128 lookup anon-host-5.example",
        ),
        (
            "10.0.1.2:2379->10.0.1.20:1 ip-10-0-1-2 10.0.1.2/24",
            "anon-ip-1:2379->anon-ip-2:1 anon-ip-1 anon-ip-1/24",
        ),
        ("[fd00:0:0:1::5]:443, fd00::1:0:0:0:5: refused", "[anon-ip-3]:443, anon-ip-3: refused"),
        (
            "prod-x7k2p-worker 5f0c1a2b-1111-2222-3333-444455556666",
            "anon-cluster-worker 00000000-0000-0000-0000-000000000000",
        ),
        ("10-0-1-2.shop.pod.cluster.local", "anon-ip-1.shop.pod.cluster.local"),
        ("lookup nas on 127.0.0.1", "lookup anon-host-6 on 127.0.0.1"),
        ("bind CN=sync,DC=acme,DC=de", "bind CN=sync,dc=anon-domain,dc=example"),
        ("mirror-partner-com-ocp-sha256-0a1b/timestamp", "anon-image-1/timestamp"),
    ] {
        assert_eq!(anonymizer.text(text), expected);
    }
}

#[test]
fn what_only_looks_like_a_host_or_an_address_stays() {
    let anonymizer = anonymizer();
    for text in [
        "E1024 13:07:39.944000 1 base_controller.go:266] status.conditions",
        "4.18.0-0.nightly v1.2.3.4 127.0.0.1:8080 [::1]:53 std::vec",
        "lookup failed for 4.2.0-0.nightly-2019-09-13-113908 in current.log.2024-01-02-03-04-05",
        "quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:0a1b",
        "oc get widgets.widgets.vendor.com subscriptions.operators.coreos.com",
        "https://webhook.gatekeeper-system.svc:443/v1/admit",
    ] {
        assert_eq!(anonymizer.text(text), text);
    }
}
