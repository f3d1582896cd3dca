- topic: Logging platform
  type: technology_selection
  asks:
    - Which log aggregation platform should collect and search our logs?
    - We sign in to each server and grep files to see what went wrong; where should all that output go?
    - Centralised log management
    - Where do we store and query application logs from all services?
    - When a pod restarts its output vanishes, and kubectl logs shows nothing about the crash. Where should we ship it?
    - Answering a support ticket means running tail and zgrep across /var/log on ten machines. How do we search in one place?
    - Splunk charges by the gigabyte and we now drop debug lines to stay within the licence. Where else could they go?
    - Our Elasticsearch log cluster keeps filling its disks and turning red. What would be less work to run?
    - We must keep a year of application logs searchable, but logrotate deletes them after a week. Where do we keep them?
  criteria:
    Search: How quickly and flexibly can we find the lines that matter?
    Cost: How low is the bill at our volume and retention?
    Operability: How little work is it to run?
    Correlation: How well does it link logs to our metrics and traces?
  options:
    - name: Elasticsearch or OpenSearch (ELK)
      aliases: [ELK, EFK, Elastic Stack, Elasticsearch, OpenSearch, Kibana, Graylog]
      what: Logs are indexed field by field in a search cluster and explored through dashboards.
      fits: People run free-text searches and aggregations across large volumes.
      misfits: The cluster takes more memory, storage and tuning than the team can give.
      hosting: either
      can: [full-text index, aggregations, dashboards]
    - name: Grafana Loki
      aliases: [Loki, Grafana Cloud Logs]
      what: Logs are kept compressed in object storage, with only their labels indexed.
      fits: The team uses Grafana and wants cheap retention, searched by service and time.
      misfits: Searches often scan long periods for arbitrary text.
      hosting: either
      vendor: Grafana Labs
      licence: open-source
      can: [object storage, label queries, alerting]
    - name: Hosted log service (Datadog, New Relic)
      aliases: [Datadog, Datadog Logs, New Relic, Sumo Logic, Better Stack, Papertrail]
      what: A vendor ingests and indexes logs, often beside metrics and traces.
      fits: The team wants good search at once and nothing to operate.
      misfits: Volume makes the bill large, or logs may not go to a third party.
      hosting: managed
      licence: proprietary
      can: [search, alerting, trace correlation]
    - name: Amazon CloudWatch Logs
      aliases: [CloudWatch, CloudWatch Logs Insights]
      what: The AWS log store, to which its services write by default.
      fits: Workloads are on AWS and need logs with almost no setup.
      misfits: Ingestion and query charges grow with volume, or logs come from several clouds.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [search, alerting, retention rules]
    - name: Splunk
      aliases: [Splunk Cloud, Splunk Enterprise]
      what: A platform that indexes machine data for operations and security analysis.
      fits: The organisation already uses it, or security and operations share the same logs.
      misfits: Its licence cost and query language are too much for application logs alone.
      hosting: either
      vendor: Cisco
      licence: proprietary
      can: [full-text index, security analytics, alerting]
    - name: Azure Monitor Logs
      aliases: [Log Analytics, Azure Monitor, Application Insights]
      what: Azure keeps logs in workspaces that are queried with KQL.
      fits: Workloads are on Azure and should share its access control and alerts.
      misfits: Verbose logs make ingestion costly, or most systems run elsewhere.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [search, alerting, trace correlation]
    - name: Google Cloud Logging
      aliases: [Stackdriver Logging, GCP Logging]
      what: The Google Cloud log store, which collects from its services automatically.
      fits: Workloads are on Google Cloud and need logs with almost no setup.
      misfits: Most systems run elsewhere, or high volume makes ingestion costly.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [search, alerting, export]
    - name: Columnar log store (ClickHouse, SigNoz)
      aliases: [ClickHouse, SigNoz, HyperDX, OpenObserve]
      what: Structured logs are stored in compressed columns and queried with SQL.
      fits: Volume is very high and questions are mostly filters and aggregations.
      misfits: Nobody can tune an analytical database, or ready-made integrations matter most.
      hosting: either
      can: [SQL queries, high compression, aggregations]
  must_haves:
    - says:
        - Every word in the logs must be indexed for fast search
        - We need full-text search over months of logs
        - Support cannot wait for a scan when searching a month of logs for any string
        - Investigators look up arbitrary words across all services and expect instant results
      cues: [full-text, full text, free-text, indexed, any string, arbitrary]
      fails: [Grafana Loki]
      depends: [Amazon CloudWatch Logs, 'Columnar log store (ClickHouse, SigNoz)']
    - says:
        - Logs must never leave our own network
        - It must work air-gapped
        - Legal has refused to send log data to an outside provider
        - Logs hold patient data and must stay in our data centre
      cues: [never leave, not leave, air-gap, own network, outside provider, third party, data centre, on-prem]
      fails: ['Hosted log service (Datadog, New Relic)', Amazon CloudWatch Logs, Azure Monitor Logs, Google Cloud Logging]
    - says:
        - We must not be charged by volume ingested
        - The bill must not grow with every gigabyte
        - Finance will not accept a bill that grows with every line that we log
        - The cost must stay flat when log traffic spikes
      cues: [ingest, gigabyte, per GB, by volume, bill, flat, usage-based]
      fails: [Amazon CloudWatch Logs, Azure Monitor Logs, Google Cloud Logging]
      depends: ['Hosted log service (Datadog, New Relic)', Splunk]
    - says:
        - Logs must be kept in object storage, with no search cluster to tune
        - We cannot look after shards and JVM heaps
        - All log data must live in our own buckets rather than on indexed disks
      cues: [object storage, shards, heap, buckets, search cluster]
      fails: [Elasticsearch or OpenSearch (ELK)]
      depends: ['Hosted log service (Datadog, New Relic)', Amazon CloudWatch Logs, Splunk, Azure Monitor Logs, Google Cloud Logging, 'Columnar log store (ClickHouse, SigNoz)']

- topic: Log format
  type: data_model
  asks:
    - Should logs be structured JSON or plain text?
    - Every service writes its messages differently and we cannot filter them; what should a log line look like?
    - Structured logging standard and field schema
    - Which format and fields should our applications use for log entries?
    - Our grok patterns break whenever someone rewords a message. How should applications write their log lines?
    - Stack traces get split into forty separate entries and timestamps come in three styles. What shape should each entry have?
    - One service logs userId, another user_id and a third buries it in a sentence. What convention should we adopt?
    - The code is full of print and console.log with strings glued together, which no machine can parse. What should we emit?
    - Each request scatters twenty chatty lines, none with the customer, status and duration together. How should we write them instead?
  criteria:
    Queryability: How reliably can tools filter and aggregate by field?
    Readability: How easily can a person read it unaided?
    Tool support: How well do our libraries and log platform handle it?
    Efficiency: How little space and processing does it take?
  options:
    - name: Structured JSON lines
      aliases: [JSON, JSON logs, structured logging, NDJSON, Elastic Common Schema]
      what: Each entry is one JSON object on one line, with agreed field names.
      fits: Logs go to a platform where people filter by request, user or error.
      misfits: People mostly read raw output in a terminal, or every byte counts.
      can: [typed fields, nested data, wide support]
    - name: Plain text lines
      aliases: [plain text, unstructured logs, free-form text]
      what: Each entry is a timestamp, a level and a sentence.
      fits: One small application is debugged by reading its output.
      misfits: Fields must be extracted with fragile patterns, and stack traces break across lines.
      can: [easy reading, no setup]
    - name: logfmt key-value pairs
      aliases: [logfmt, key=value logs]
      what: Each entry is a flat line of keys and values.
      fits: The same output must suit both people and parsers.
      misfits: Entries hold nested or typed data, or parsers disagree about escaping.
      can: [easy reading, named fields]
    - name: OpenTelemetry log records
      aliases: [OpenTelemetry, OTLP logs, OTel logs]
      what: Entries follow a vendor-neutral model with standard attributes and trace identifiers.
      fits: Traces and metrics already go through OpenTelemetry.
      misfits: The language's logging support is immature, or there is no collector.
      can: [trace correlation, typed fields, standard names]
    - name: Wide events (canonical log lines)
      aliases: [wide events, canonical log lines]
      what: Each request produces one structured entry that holds everything known about it.
      fits: The team investigates by grouping requests over many attributes.
      misfits: Work runs long, or a crash would lose the one entry that describes it.
      can: [typed fields, fewer entries, analytics]
    - name: Syslog
      aliases: [RFC 5424, CEF, Common Event Format]
      what: Entries carry a standard header with facility and severity, followed by a message.
      fits: Logs must join those of network devices in existing security tools.
      misfits: Applications need nested fields or long entries.
      can: [standard transport, appliance support]
  must_haves:
    - says:
        - Logs must be machine-parseable by field
        - We must filter on fields without regular expressions
        - We will not maintain grok patterns to pull values out of messages
        - Queries must filter on user ID and request ID as separate attributes
      cues: [parse, parsable, machine-readable, by field, regular expression, regex, grok, filter on, attributes]
      fails: [Plain text lines]
      depends: [Syslog]
    - says:
        - Raw logs must be easy for people to read
        - Operators read logs in a terminal with no tools
        - Technicians on site have no log viewer, only tail and less
        - Engineers must follow the raw output by eye over SSH
      cues: [human-readable, people to read, terminal, tail, by eye, log viewer]
      depends: [Structured JSON lines, OpenTelemetry log records, Wide events (canonical log lines)]
    - says:
        - Entries must hold nested and typed values
        - We log objects and arrays
        - We cannot flatten objects into strings
        - Numbers must stay numbers, and lists and objects must keep their structure
      cues: [nested, typed, arrays, flatten, objects, lists]
      fails: [Plain text lines, logfmt key-value pairs, Syslog]
    - says:
        - Logs go only to standard output, with no exporter or collector
        - We cannot add a telemetry SDK to the applications
        - The platform only picks up lines that a process prints
      cues: [standard output, stdout, collector, SDK, prints]
      depends: [OpenTelemetry log records, Syslog]
    - says:
        - Logs must be sent in syslog format
        - The security team's SIEM cannot accept anything but RFC 5424 or CEF
        - Our log relay understands only syslog messages
      cues: [syslog, RFC 5424, CEF]
      fails: [OpenTelemetry log records]
      depends: [Structured JSON lines, Plain text lines, logfmt key-value pairs, Wide events (canonical log lines)]
    - says:
        - The existing line layout must not change
        - We cannot break the customers' scripts that grep our current messages
        - Downstream tools expect today's free-text lines exactly
      cues: [layout, grep, current messages, existing format]
      fails: [Structured JSON lines, logfmt key-value pairs, OpenTelemetry log records, Wide events (canonical log lines)]
      depends: [Syslog]

- topic: Metrics and monitoring
  type: technology_selection
  asks:
    - Which monitoring system should collect our metrics and draw dashboards?
    - We cannot see how busy or slow our servers are; what should graph that over time?
    - Observability stack for metrics and dashboards
    - Should we run Prometheus and Grafana or pay for a monitoring service?
    - A disk filled up over weeks and nobody noticed, because we only run top and df when something breaks. What should track this?
    - Nagios checks cannot keep up with containers that come and go. What should collect CPU, memory and request rates now?
    - Custom metrics and per-host charges have made Datadog dearer than our servers. What else can draw our graphs?
    - Our single Prometheus runs out of memory and keeps only two weeks, but we want yearly trends. What do we move to?
    - Managers ask whether latency and throughput got worse since the release, and we have no charts. What should we set up?
  criteria:
    Coverage: How much of our stack does it monitor out of the box?
    Querying: How well can we explore metrics and alert on them?
    Cost: How low does the bill stay as hosts and series multiply?
    Operability: How little work is it to run?
  options:
    - name: Prometheus with Grafana
      aliases: [Prometheus, Grafana, kube-prometheus-stack]
      what: A server scrapes labelled metrics and evaluates alerts, and Grafana draws them.
      fits: Services run in containers and the team wants open standards under its own control.
      misfits: Nobody can operate it, or years of history across clusters are needed without extra components.
      hosting: either
      licence: open-source
      can: [PromQL, alerting, service discovery, dashboards]
    - name: Hosted observability (Datadog, New Relic, Dynatrace)
      aliases: [Datadog, New Relic, Dynatrace, Splunk Observability]
      what: A vendor's agents gather metrics, traces and logs into one service.
      fits: The team wants broad coverage quickly and has more money than time.
      misfits: Charges for hosts and custom metrics climb, and dashboards are tied to the vendor.
      hosting: managed
      licence: proprietary
      can: [ready-made integrations, alerting, tracing, dashboards]
    - name: Amazon CloudWatch
      aliases: [CloudWatch, CloudWatch Metrics]
      what: The AWS monitoring service, to which its resources report automatically.
      fits: The system is mostly AWS managed services and needs basic alarms.
      misfits: There are many custom metrics or labels, or systems outside AWS.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [built-in cloud metrics, alerting, dashboards]
    - name: Long-term Prometheus store (Grafana Cloud, Thanos)
      aliases: [Grafana Cloud, Mimir, Thanos, VictoriaMetrics, Amazon Managed Service for Prometheus]
      what: A scalable store, hosted or self-run, keeps Prometheus metrics from many clusters.
      fits: The team wants PromQL with long history and one view of everything.
      misfits: One Prometheus server is enough, so the extra components or charges buy nothing.
      hosting: either
      can: [PromQL, long retention, multi-cluster]
    - name: Azure Monitor
      aliases: [Application Insights, Azure Monitor Metrics]
      what: The Azure monitoring service for its resources and for instrumented applications.
      fits: Workloads are on Azure and should share its access control and alerts.
      misfits: Much of the estate runs elsewhere.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [built-in cloud metrics, alerting, tracing]
    - name: Google Cloud Monitoring
      aliases: [Stackdriver, GCP Monitoring]
      what: The Google Cloud monitoring service, which also accepts Prometheus metrics.
      fits: Workloads are on Google Cloud and need dashboards with little setup.
      misfits: Much of the estate runs elsewhere, or custom metrics are very numerous.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [built-in cloud metrics, PromQL, alerting]
    - name: Host monitoring (Zabbix, Nagios, Icinga)
      aliases: [Zabbix, Nagios, Icinga, Checkmk]
      what: A central server runs checks against an inventory of machines and network devices.
      fits: The estate is long-lived servers and switches.
      misfits: Containers come and go, or application metrics need slicing by label.
      hosting: self-hosted
      licence: open-source
      can: [SNMP, host checks, alerting]
    - name: InfluxDB with Telegraf
      aliases: [InfluxDB, Telegraf, TICK stack]
      what: Agents push measurements to a time series database.
      fits: Metrics come from devices or jobs that cannot be scraped.
      misfits: The team relies on Prometheus dashboards and rules, or needs clustering without paying.
      hosting: either
      vendor: InfluxData
      can: [push collection, many input plugins]
  must_haves:
    - says:
        - Our PromQL dashboards and rules must keep working
        - It must support PromQL
        - We cannot rewrite hundreds of Prometheus alerts in another query language
        - Engineers must be able to query in PromQL
      cues: [PromQL, Prometheus-compatible, recording rule, Prometheus alerts]
      fails: ['Host monitoring (Zabbix, Nagios, Icinga)', InfluxDB with Telegraf]
      depends: ['Hosted observability (Datadog, New Relic, Dynatrace)', Amazon CloudWatch, Azure Monitor]
    - says:
        - Metrics must be kept for years
        - We need long-term retention
        - We may not discard measurements after a few weeks
        - Capacity planning compares this peak season with the last two
      cues: [years, long-term, retention, discard, months, capacity planning]
      depends: [Prometheus with Grafana, 'Hosted observability (Datadog, New Relic, Dynatrace)', Amazon CloudWatch, Azure Monitor, Google Cloud Monitoring]
    - says:
        - Telemetry must never leave our own network
        - Monitoring must work air-gapped
        - Security has refused agents that report to an outside vendor
        - Monitoring runs in a data centre with no internet access
      cues: [never leave, not leave, air-gap, own network, outside vendor, no internet, on-prem, third party]
      fails: ['Hosted observability (Datadog, New Relic, Dynatrace)', Amazon CloudWatch, Azure Monitor, Google Cloud Monitoring]
    - says:
        - We must not be charged for each host or custom metric
        - Finance has refused a bill that grows with the number of series
        - Adding a label or a server may not raise our fees
      cues: [per host, each host, custom metric, bill, fees]
      fails: [Amazon CloudWatch, Google Cloud Monitoring]
      depends: ['Hosted observability (Datadog, New Relic, Dynatrace)', Azure Monitor, 'Long-term Prometheus store (Grafana Cloud, Thanos)']
    - says:
        - Metrics must be stored in a replicated, horizontally scalable system
        - We cannot lose history when one monitoring server's disk fails
        - Our series from dozens of clusters no longer fit on one machine
      cues: [replicated, horizontal, one machine, dozens of clusters, global view]
      fails: [Prometheus with Grafana]
      depends: ['Host monitoring (Zabbix, Nagios, Icinga)', InfluxDB with Telegraf]
    - says:
        - One small server must be enough, with no subscription
        - We cannot run a distributed metrics store or pay for a hosted one
        - Monitoring has to fit on a single spare machine
      cues: [small server, spare machine, subscription, distributed]
      fails: ['Hosted observability (Datadog, New Relic, Dynatrace)', Amazon CloudWatch, Azure Monitor, Google Cloud Monitoring]
      depends: ['Long-term Prometheus store (Grafana Cloud, Thanos)']

- topic: Distributed tracing and instrumentation
  type: technology_selection
  asks:
    - How should we instrument our services for distributed tracing?
    - A request passes through many services and we cannot tell which one is slow; how do we follow it?
    - Tracing and APM standard
    - Should we use OpenTelemetry or a vendor's agent, and where do the spans go?
    - Checkout sometimes takes nine seconds and every team says that its own service is fine. How do we see where the time goes?
    - To follow one failed call we line up timestamps from six services by hand. What would tie the hops together?
    - We have a proprietary APM agent in every service and changing vendor would mean redoing it all. How should we instrument?
    - We lose track of a request once it passes through Kafka to a worker. How do we see its whole journey?
    - Nobody knows which downstream calls and queries an endpoint makes, and we cannot edit the older services. How do we get a waterfall view?
  criteria:
    Insight: How well does it show where a request spends its time?
    Portability: How easily can we change back end without touching code?
    Effort: How little work is it to instrument and operate?
    Cost: How low are its overhead and bill at our traffic?
  options:
    - name: OpenTelemetry with Jaeger or Tempo
      aliases: [OpenTelemetry, OTel, Jaeger, Grafana Tempo, Tempo, Zipkin]
      what: Vendor-neutral libraries send spans through a collector to an open-source trace store.
      fits: Services use several languages and the team wants to own its telemetry.
      misfits: Nobody can run collectors and storage or tune sampling.
      hosting: either
      licence: open-source
      can: [vendor neutrality, automatic instrumentation, tail sampling]
    - name: Vendor APM agent (Datadog, New Relic, Dynatrace)
      aliases: [Datadog, Datadog APM, New Relic, Dynatrace, AppDynamics]
      what: A vendor's agent instruments the runtime and reports to that vendor's service.
      fits: The team wants traces, profiles and service maps with very little work.
      misfits: The bill grows with hosts and spans, and custom instrumentation ties code to the vendor.
      hosting: managed
      licence: proprietary
      can: [automatic instrumentation, profiling, service maps]
    - name: Correlation IDs in logs
      aliases: [correlation ID, request ID, request IDs]
      what: Each request carries an identifier that every service writes in its logs.
      fits: There are few services and central log search exists.
      misfits: The team needs timings and call trees across many hops.
      can: [request lookup, no new infrastructure]
    - name: Hosted OpenTelemetry back end (Honeycomb)
      aliases: [Honeycomb, Dash0, Grafana Cloud Traces]
      what: Standard instrumentation sends spans to a service built for querying them.
      fits: The team wants portable instrumentation with no trace storage to run.
      misfits: Traces may not go to a third party, or unsampled volume is too costly.
      hosting: managed
      can: [vendor neutrality, attribute queries]
    - name: AWS X-Ray
      aliases: [X-Ray, XRay, ADOT]
      what: The AWS trace store, fed by OpenTelemetry and by AWS services themselves.
      fits: Requests pass through Lambda, API Gateway and other AWS services.
      misfits: Systems span clouds, or traces need rich analysis and long retention.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [service maps, managed service traces]
    - name: Azure Application Insights
      aliases: [Application Insights, App Insights]
      what: The Azure service that records requests, dependencies and failures.
      fits: Applications run on Azure, especially in .NET or Java.
      misfits: Most systems run elsewhere, or ingestion costs force heavy sampling.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [automatic instrumentation, service maps]
    - name: Google Cloud Trace
      aliases: [Stackdriver Trace, GCP Trace]
      what: The Google Cloud trace store, fed by OpenTelemetry and linked to its logs.
      fits: Services run on Cloud Run or GKE.
      misfits: Systems span clouds, or traces need rich analysis.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [log correlation, managed service traces]
    - name: eBPF instrumentation (Beyla, Pixie)
      aliases: [eBPF, Beyla, Pixie, Coroot]
      what: An agent on each host observes calls from the kernel, without changing applications.
      fits: Many Linux services cannot be modified or rebuilt.
      misfits: Spans need business attributes, or privileged agents are not allowed.
      hosting: self-hosted
      licence: open-source
      can: [no code changes, service maps]
  must_haves:
    - says:
        - Instrumentation must be vendor-neutral
        - We must be able to change back end without touching code
        - We may not put a proprietary agent or SDK in our services
        - Switching supplier must not mean instrumenting everything again
      cues: [vendor-neutral, vendor neutral, lock-in, change back end, proprietary, switching, open standard]
      fails: ['Vendor APM agent (Datadog, New Relic, Dynatrace)']
      depends: [Azure Application Insights]
    - says:
        - We must see the time spent in each hop of a request
        - We need a waterfall of spans
        - We cannot work out where a slow call went by comparing log timestamps
        - Engineers need a timed call tree for each request
      cues: [each hop, waterfall, spans, latency breakdown, call tree, timestamps]
      fails: [Correlation IDs in logs]
      depends: ['eBPF instrumentation (Beyla, Pixie)']
    - says:
        - It must need no changes to application code
        - We cannot modify the services
        - We cannot rebuild the legacy services to add a library
        - Tracing must be switched on from outside, without touching the source
      cues: [no changes, code changes, cannot modify, zero-code, rebuild, touching, legacy]
      fails: [Correlation IDs in logs]
      depends: [OpenTelemetry with Jaeger or Tempo, Hosted OpenTelemetry back end (Honeycomb), AWS X-Ray, Azure Application Insights, Google Cloud Trace]
    - says:
        - Traces must never leave our own network
        - Tracing must work air-gapped
        - Legal has refused to send request data to an outside provider
        - Trace data holds customer identifiers and must stay in our data centre
      cues: [never leave, not leave, air-gap, own network, outside provider, data centre, third party]
      fails: ['Vendor APM agent (Datadog, New Relic, Dynatrace)', Hosted OpenTelemetry back end (Honeycomb), AWS X-Ray, Azure Application Insights, Google Cloud Trace]
    - says:
        - We cannot operate storage for traces
        - Nobody is free to run and scale a tracing back end
        - The team will not take on another stateful system
      cues: [operate, nobody, stateful, tracing back end]
      fails: [OpenTelemetry with Jaeger or Tempo]
      depends: ['eBPF instrumentation (Beyla, Pixie)']
    - says:
        - No privileged agents may run on our hosts
        - Security has refused anything that loads code into the kernel
        - We run on serverless containers with no access to the node
      cues: [privileged, kernel, root, access to the node]
      fails: ['eBPF instrumentation (Beyla, Pixie)']

- topic: Error tracking
  type: technology_selection
  asks:
    - Which error tracking tool should capture exceptions in production?
    - We only learn that the app crashed when users complain; how do we get the stack traces?
    - Exception monitoring and crash reporting
    - Where should unhandled front-end and back-end errors be reported and grouped?
    - Every unhandled exception emails the team, and one bug sent 30,000 messages overnight. What would group them?
    - Users send screenshots of a blank page and we never see the JavaScript error in their browser. How do we capture it?
    - App store reviews say that it keeps crashing, but we cannot reproduce it on our phones. What would send us the details?
    - We cannot tell which release introduced a 500 error or how many people it hits. What should record that?
    - We want tracebacks with source maps and breadcrumbs, but they hold personal data that cannot leave our servers. What can we use?
  criteria:
    Diagnosis: How much useful context comes with each error?
    Noise control: How well does it group duplicates and spot regressions?
    Platform coverage: How well does it support our languages and clients?
    Cost: How low are its bill and upkeep at our volume?
  options:
    - name: Sentry
      aliases: [sentry.io, self-hosted Sentry]
      what: SDKs report exceptions with context, and the server groups them into issues by release.
      fits: Web, mobile and server code should report to one place.
      misfits: Event volume is costly, and running it oneself means many components.
      hosting: either
      vendor: Sentry
      licence: source-available
      can: [grouping, source maps, release tracking, mobile crashes]
    - name: Hosted error tracker (Rollbar, Bugsnag)
      aliases: [Rollbar, Bugsnag, Honeybadger, Raygun, Airbrake]
      what: A dedicated service collects, groups and notifies about errors.
      fits: The team wants focused error reports with nothing to run.
      misfits: Error data may not go to a third party, or one tool should cover all telemetry.
      hosting: managed
      licence: proprietary
      can: [grouping, source maps, release tracking]
    - name: Error tracking in the APM (Datadog, New Relic)
      aliases: [Datadog, New Relic, Application Insights, Dynatrace]
      what: The existing monitoring service groups errors found in traces and logs.
      fits: The team already pays for it and wants errors beside traces.
      misfits: It would be bought for errors alone, or client errors need further paid products.
      hosting: managed
      licence: proprietary
      can: [grouping, trace correlation]
    - name: Alerts on error logs
      aliases: [log-based alerts, logs only, error emails]
      what: Exceptions are logged, and a query on the logs raises an alert.
      fits: A small back end already has central logs and few errors.
      misfits: Duplicates drown new faults, and browser and mobile errors go unseen.
      can: [no new tool, alerting]
    - name: GlitchTip
      what: A light server that accepts reports from Sentry's SDKs.
      fits: Error data must stay on the team's own modest server.
      misfits: The team wants session replay, profiling or thorough native crash support.
      hosting: either
      licence: open-source
      can: [grouping, source maps, small footprint]
    - name: Firebase Crashlytics
      aliases: [Crashlytics]
      what: Google's crash reporter for mobile apps.
      fits: The product is an iOS or Android app.
      misfits: Server errors must appear in the same tool, or Google SDKs are not allowed.
      hosting: managed
      vendor: Google
      licence: proprietary
      can: [mobile crashes, grouping, release tracking]
  must_haves:
    - says:
        - Error data must never leave our own network
        - Stack traces may not be sent to a third party
        - Legal has refused to send stack traces to an outside vendor
        - Crash reports can hold patient data and must stay on our servers
      cues: [never leave, not leave, third party, own network, outside vendor, our servers, on-prem]
      fails: ['Hosted error tracker (Rollbar, Bugsnag)', 'Error tracking in the APM (Datadog, New Relic)', Firebase Crashlytics]
      depends: [Sentry]
    - says:
        - Duplicate errors must be grouped into one issue
        - We must be told only about new errors and regressions
        - We cannot be notified a thousand times about the same bug
        - Each distinct fault must appear once, with a count of occurrences
      cues: [group, duplicat, dedup, regression, same bug, distinct, occurrences]
      fails: [Alerts on error logs]
    - says:
        - It must capture server-side exceptions
        - Back-end errors must be covered
        - We cannot adopt a tool that covers only the phone apps
        - Failures in our API and background workers must be reported
      cues: [server-side, back-end, backend, workers, our API]
      fails: [Firebase Crashlytics]
    - says:
        - It must symbolicate native mobile crashes
        - We need crash reports from iOS and Android
        - We cannot debug app crashes from raw memory addresses
        - Stack traces from phones must be resolved with our dSYM and ProGuard files
      cues: [symbolicat, mobile, iOS, Android, dSYM, ProGuard, memory addresses]
      fails: [Alerts on error logs]
      depends: [GlitchTip, 'Error tracking in the APM (Datadog, New Relic)', 'Hosted error tracker (Rollbar, Bugsnag)']
    - says:
        - It must run on one small server of our own
        - We cannot host a stack with Kafka and ClickHouse just for errors
        - The self-hosted tracker has to fit in a couple of gigabytes of memory
      cues: [small server, of memory, lightweight, just for errors]
      fails: [Sentry, 'Hosted error tracker (Rollbar, Bugsnag)', 'Error tracking in the APM (Datadog, New Relic)', Firebase Crashlytics]

- topic: Alerting and on-call paging
  type: technology_selection
  asks:
    - Which on-call tool should route alerts and page engineers?
    - When production breaks at night, what wakes the right person and tries another if they do not answer?
    - Incident alerting, rotas and escalation
    - Are alerts in Slack enough, or do we need a paging service?
    - The outage alert landed in a muted Slack channel at 3 am and nobody saw it until morning. What should ring someone's phone?
    - The rota is a spreadsheet and we pass one mobile around each week. What should manage who gets called?
    - Opsgenie is being shut down and our schedules and escalation policies need a new home. Where do we go?
    - One failure texts the whole team fifty times, and each assumes another is on it. How do we get one owner to acknowledge?
    - The same senior engineer is phoned for everything, whichever team owns the service. How should incidents reach the right people?
  criteria:
    Reliability: How surely does an urgent alert reach somebody who is awake?
    Scheduling: How well does it handle rotas, overrides and escalation?
    Integration: How well does it connect to our monitoring and chat?
    Cost: How low is the bill for everybody on call?
  options:
    - name: PagerDuty
      aliases: [Pager Duty]
      what: A paging service with schedules, escalation policies and many monitoring integrations.
      fits: Several teams are on call and missed pages are costly.
      misfits: The charge for each user is hard to justify for a small team.
      hosting: managed
      vendor: PagerDuty
      licence: proprietary
      can: [phone calls, escalation, rotas]
    - name: Alerts to chat and email (Alertmanager, Slack)
      aliases: [Alertmanager, Slack alerts, email alerts, Teams alerts]
      what: The monitoring system posts alerts straight to a channel or mailbox.
      fits: Problems can wait for working hours.
      misfits: Somebody must be woken, since nothing escalates an ignored message.
      can: [no extra service, shared visibility]
    - name: Grafana Cloud IRM
      aliases: [Grafana IRM, Grafana OnCall]
      what: Paging and incident response that are built into Grafana Cloud.
      fits: Alerts and dashboards are already in Grafana.
      misfits: Paging should be independent of the monitoring vendor, or must be self-hosted.
      hosting: managed
      vendor: Grafana Labs
      licence: proprietary
      can: [phone calls, escalation, rotas]
    - name: Incident platform (incident.io, Rootly)
      aliases: [incident.io, Rootly, FireHydrant]
      what: Paging comes with incident channels, roles, status updates and reviews run from chat.
      fits: Coordinating the response matters as much as sending the page.
      misfits: Only paging is needed, or the team does not work in Slack or Teams.
      hosting: managed
      licence: proprietary
      can: [phone calls, escalation, rotas, incident workflow]
    - name: Jira Service Management
      aliases: [JSM, Opsgenie]
      what: Atlassian's service desk includes alerting, schedules and escalation.
      fits: The organisation already tracks incidents and changes in Jira.
      misfits: Engineers want a light pager rather than a service management suite.
      hosting: managed
      vendor: Atlassian
      licence: proprietary
      can: [phone calls, escalation, rotas, ticketing]
    - name: Self-hosted pager (GoAlert)
      aliases: [GoAlert, OneUptime]
      what: The team runs its own scheduling and escalation server, with a telephony provider for calls.
      fits: Alert data must stay in-house, or charges for each user are unaffordable.
      misfits: The pager could fail in the very outage that it should report.
      hosting: self-hosted
      licence: open-source
      can: [escalation, rotas]
  must_haves:
    - says:
        - Unacknowledged alerts must escalate to the next person
        - We need rotas with escalation
        - An incident may not go unanswered because one person slept through it
        - If the primary does not respond in ten minutes, the secondary is paged
      cues: [escalat, acknowledg, unacknowledg, rota, schedule, unanswered, secondary, respond in]
      fails: ['Alerts to chat and email (Alertmanager, Slack)']
    - says:
        - It must wake people with a phone call
        - Pages must arrive by SMS or voice
        - We cannot count on anyone reading chat at three in the morning
        - Critical alerts must ring through do-not-disturb
      cues: [phone, SMS, wake, voice, do-not-disturb, at night, in the morning, ring]
      fails: ['Alerts to chat and email (Alertmanager, Slack)']
      depends: [Self-hosted pager (GoAlert)]
    - says:
        - Paging must work when our own infrastructure is down
        - The pager must be independent of our systems
        - The pager may not share a cluster with what it watches
        - We must still be called when our whole region fails
      cues: [is down, independent, own infrastructure, share a cluster, region fails]
      depends: [Self-hosted pager (GoAlert), 'Alerts to chat and email (Alertmanager, Slack)']
    - says:
        - There must be no fee for each responder
        - Finance has refused another per-seat subscription
        - Adding engineers to on-call may not raise the bill
      cues: [per-seat, per seat, per user, per-user, each responder, bill]
      fails: [PagerDuty, Grafana Cloud IRM, 'Incident platform (incident.io, Rootly)', Jira Service Management]
    - says:
        - Alert contents must never leave our own network
        - Security has refused to send incident details to an outside vendor
        - Our operations network is air-gapped
      cues: [never leave, own network, outside vendor, air-gap]
      fails: [PagerDuty, Grafana Cloud IRM, 'Incident platform (incident.io, Rootly)', Jira Service Management]
      depends: ['Alerts to chat and email (Alertmanager, Slack)']

- topic: Uptime and synthetic checks
  type: technology_selection
  asks:
    - Which uptime or synthetic monitoring tool should probe our endpoints?
    - How do we find out that the site is down, or sign-in is broken, before customers tell us?
    - External availability monitoring
    - What should regularly test our live site from the outside?
    - Our certificate expired on Saturday and a customer noticed first, while internal dashboards stayed green. What should be checking from outside?
    - A cron job curls /health from the same server that it is watching. What should do this properly?
    - The home page returned 200 all day while nobody could log in or pay. What can walk through those steps every few minutes?
    - Customers want independent availability figures for the SLA, and we have none. What should measure whether we are reachable?
    - The site was unreachable from one country for hours but fine from the office. What can ping it from around the world?
  criteria:
    Independence: How surely does it keep watching when our own systems fail?
    Depth: How well can it exercise real user journeys?
    Accuracy: How well does it avoid false alarms?
    Cost: How low are its bill and upkeep for our checks?
  options:
    - name: Hosted uptime monitor (Pingdom, UptimeRobot)
      aliases: [Pingdom, UptimeRobot, Uptime Robot, Better Stack, StatusCake]
      what: A service requests public addresses from several places and alerts when they fail.
      fits: The team needs an independent signal and a status page within minutes.
      misfits: Endpoints are private, or checks must follow complicated journeys.
      hosting: managed
      licence: proprietary
      can: [several locations, status page, certificate checks]
    - name: Scripted browser checks (Checkly, Datadog Synthetics)
      aliases: [Checkly, Datadog Synthetics, Grafana Synthetic Monitoring, New Relic Synthetics]
      what: A service runs browser and API scripts against production on a schedule.
      fits: Journeys such as sign-in and checkout must be proved to work.
      misfits: Frequent runs are costly, and scripts and test accounts need upkeep.
      hosting: managed
      can: [browser journeys, several locations, checks as code]
    - name: Prometheus Blackbox Exporter
      aliases: [Blackbox Exporter, blackbox_exporter]
      what: Prometheus probes endpoints over HTTP, TCP, DNS or ICMP and records the results.
      fits: Prometheus is already running and internal endpoints need checks.
      misfits: It fails along with the infrastructure that it watches, and cannot run journeys.
      hosting: self-hosted
      licence: open-source
      can: [private endpoints, certificate checks, checks as code]
    - name: Self-hosted uptime monitor (Uptime Kuma, Gatus)
      aliases: [Uptime Kuma, Gatus]
      what: A small server checks endpoints and shows a status page.
      fits: A small team wants simple checks, including on a private network.
      misfits: Checks must come from several regions, or nothing watches the monitor itself.
      hosting: self-hosted
      licence: open-source
      can: [private endpoints, status page]
    - name: Amazon CloudWatch Synthetics
      aliases: [CloudWatch Synthetics, CloudWatch canaries]
      what: AWS runs scripted checks on a schedule and feeds CloudWatch alarms.
      fits: The team is on AWS and checks must reach into its private networks.
      misfits: Monitoring must outlive an AWS outage, or there are many frequent checks.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [browser journeys, private endpoints]
    - name: Application Insights availability tests
      aliases: [Azure availability tests]
      what: Azure requests an address from several regions and records the results with other telemetry.
      fits: The application already reports to Application Insights.
      misfits: Checks need a browser, or must be independent of Azure.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [several locations, certificate checks]
    - name: Google Cloud uptime checks
      aliases: [GCP uptime checks, Cloud Monitoring uptime checks]
      what: Google Cloud probes endpoints from several regions and alerts through Cloud Monitoring.
      fits: The team already alerts from Cloud Monitoring.
      misfits: Monitoring must be independent of Google Cloud, or a public status page is needed.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [several locations, private endpoints]
  must_haves:
    - says:
        - Checks must run user journeys in a real browser
        - We must test sign-in and checkout end to end
        - We cannot call the site healthy just because the home page returns 200
        - The probe must sign in, click through and place a test order
      cues: [browser, journey, end to end, multi-step, checkout, sign in, log in, click]
      fails: [Prometheus Blackbox Exporter, 'Self-hosted uptime monitor (Uptime Kuma, Gatus)']
      depends: ['Hosted uptime monitor (Pingdom, UptimeRobot)', Application Insights availability tests, Google Cloud uptime checks]
    - says:
        - It must reach endpoints on our private network
        - Internal services must be checked too
        - We may not open our admin systems to probes from the internet
        - The services to be watched have no public address
      cues: [private, internal, firewall, VPN, no public, intranet]
      fails: ['Hosted uptime monitor (Pingdom, UptimeRobot)']
      depends: ['Scripted browser checks (Checkly, Datadog Synthetics)', Application Insights availability tests]
    - says:
        - Checks must come from several locations outside our infrastructure
        - Monitoring must be independent of our hosting
        - The monitor may not sit in the data centre that it watches
        - We must know whether customers in Europe, Asia and America can reach us
      cues: [locations, outside, independent, external, regions, continents, it watches]
      depends: [Prometheus Blackbox Exporter, 'Self-hosted uptime monitor (Uptime Kuma, Gatus)', Amazon CloudWatch Synthetics, Application Insights availability tests, Google Cloud uptime checks]
    - says:
        - We must not be charged for each check run
        - Finance has refused a bill that grows with how often we probe
        - Hundreds of endpoints must be checked every minute at a flat cost
      cues: [per run, each check, per check, flat, bill]
      fails: ['Scripted browser checks (Checkly, Datadog Synthetics)', Amazon CloudWatch Synthetics, Application Insights availability tests]
      depends: ['Hosted uptime monitor (Pingdom, UptimeRobot)', Google Cloud uptime checks]
