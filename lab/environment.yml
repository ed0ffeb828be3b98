# The lab's programs: micromamba create -p target/lab-programs -f lab/environment.yml
# Reports name the version of kubernetes-server beside each fix that a scenario runs.
channels: [conda-forge]
dependencies:
  - etcd=3.4.16
  - kubernetes-server=1.34.3
  - kubernetes-client=1.34.3
  - openshift-cli=4.20.2
