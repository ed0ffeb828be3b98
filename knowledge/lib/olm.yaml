format: 1
expressions:
  installError(plan): >-
    first(condition(plan, 'Installed').message, plan.status.message, condition(subscriptionsOf(plan)[0], 'InstallPlanFailed').message)
  # OLM creates the CSV first, so it can succeed although a later step of its plan fails.
  planRuns(plan): size(csvsOf(plan)) == size(plan.spec.clusterServiceVersionNames) && csvsOf(plan).all(c, ready(c))
  installedCsv(subscription): ifCollected(get('ClusterServiceVersion', ns(subscription), subscription.status.installedCSV))
  currentCsv(subscription): ifCollected(get('ClusterServiceVersion', ns(subscription), subscription.status.currentCSV))
  # One plan serves every operator that is due in a namespace. Those that it did install need no reinstall.
  stalledSubscriptions(plan): first(subscriptionsOf(plan).filter(s, !ready(currentCsv(s))), subscriptionsOf(plan), [])
  # Whether OLM has nothing left to do for it, and reports no trouble.
  isSettled(subscription): >-
    subscription.status.state == 'AtLatestKnown' && ready(installedCsv(subscription)) && !subscription.status.conditions.exists(c,
    c.status == 'True' && c.type in ['ResolutionFailed', 'BundleUnpacking', 'BundleUnpackFailed', 'InstallPlanPending', 'InstallPlanFailed'])
  isCatalogDown(subscription): catalogOf(subscription) != null && !ready(catalogOf(subscription))
  # OLM resolves a whole namespace at once, and starts nothing new while one upgrade there is pending.
  hasPendingUpgrade(home): list('Subscription', home).exists(s, s.status.state == 'UpgradePending')
  unmetRequirements(csv): csv.status.requirementStatus.filter(r, r.status in ['NotPresent', 'PresentNotSatisfied'])
  # The CSV that a failed resolution says has no Subscription.
  unreferencedCsv(subscription): >-
    ref('ClusterServiceVersion', ns(subscription),
    capture(resolutionFailure(subscription), r'clusterserviceversion (\S+) exists and is not referenced by a subscription'))
  # The name of the catalog that a pod serves, or polls for an update.
  servedCatalog(pod): first(label(pod, 'olm.catalogSource'), label(pod, 'catalogsource.operators.coreos.com/update'))
  csvNames(subscriptions): >-
    distinct(subscriptions.flatMap(s, [s.status.currentCSV, s.status.installedCSV, currentCsv(s).spec.replaces]).filter(n, n != null))
  storedVersionsPatch(version): >-
    '{"status":{"storedVersions":["' + version + '"]}}'
steps:
  # `csvs` are names. `plan` may be missing.
  reinstallOperator(subscriptions, csvs, plan):
    - run: oc get subscriptions.operators.coreos.com {{ subscriptions.map(s, name(s)) }} -n {{ ns(subscriptions[0]) }} -o yaml > subscription.yaml
      note: Save the Subscription
    - run: oc delete subscriptions.operators.coreos.com {{ subscriptions.map(s, name(s)) }} -n {{ ns(subscriptions[0]) }}
      note: Delete the Subscription, only once nothing would stop a new install
    - run: oc delete csv {{ csvs }} -n {{ ns(subscriptions[0]) }} --ignore-not-found
      note: Delete its CSVs, which stops the operator
    - run: oc delete {{ cli(plan) }} --ignore-not-found
      when: size(subscriptions) > 0
      note: Delete the old InstallPlan
    - run: sed '/^ *startingCSV:/d' subscription.yaml | oc create -f -
      when: size(subscriptions) > 0
      note: Create the Subscription again, without any startingCSV
      destructive: true
    - run: oc get installplans -n {{ ns(subscriptions[0]) }}
      note: List the InstallPlans, to see whether the new one waits for approval
      destructive: true
  # `keep` is the version that the resources are stored in from now on.
  migrateStoredVersions(crd, keep):
    - run: oc get {{ crd }} -A -o yaml > backup.yaml
      note: Back up the resources
    - run: oc get {{ crd }} -A -o json | oc replace -f -
      when: keep != null
      note: Write each one back, which stores it in the current version
    - run: oc patch crd {{ crd }} --subresource=status --type merge -p {{ storedVersionsPatch(keep) }}
      note: Take the old version off the list, only if every resource was written without an error
      destructive: true
