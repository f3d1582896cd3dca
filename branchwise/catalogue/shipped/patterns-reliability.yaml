- topic: Background job queue
  type: technology_selection
  asks:
    - Which task queue should run our background jobs?
    - Sending emails and making PDFs slows down web requests; where should that work happen instead?
    - Asynchronous job processing with workers
    - Do we keep deferred tasks in the database, in Redis or on a broker?
    - Sign-up takes eight seconds because we resize the avatar and send the welcome email before responding. Where should that work go?
    - We fire off threads for slow tasks, and whatever is running vanishes at each deploy. What should run them instead?
    - A home-made loop picks pending rows from a tasks table, with no retries, priorities or dashboard. What should replace it?
    - We already have Postgres and would rather not add Redis just for Sidekiq or BullMQ. What should our workers pull from?
    - One click creates ten thousand thumbnails to generate and the web servers grind to a halt. How do we hand them off?
  criteria:
    Reliability: How surely does each job run despite crashes and deployments?
    Operability: How little extra infrastructure does it need?
    Throughput: How well does it cope with our peak number of jobs?
    Features: How good are its retries, delays, priorities and dashboard?
  options:
    - name: Redis-backed queue (Sidekiq or BullMQ)
      aliases: [Sidekiq, BullMQ, Resque, RQ, Asynq, Redis queue]
      what: A library keeps jobs in Redis, from which worker processes take them.
      fits: Jobs are many and short, and Redis is already in use.
      misfits: A job must be enqueued atomically with a database change, or never be lost in a failover.
      needs: [Redis]
      can: [retries, delayed jobs, priorities, dashboard]
    - name: Database-backed job queue (SKIP LOCKED)
      aliases: [Database-backed queue, Postgres queue, SKIP LOCKED, Solid Queue, pg-boss, Oban, Hangfire, JobRunr]
      what: Jobs are rows in the application's database, which workers claim with locks.
      fits: Volume is moderate and the team wants transactional enqueueing with nothing new to run.
      misfits: Job traffic is heavy enough to compete with the application's queries.
      can: [transactional enqueue, retries, delayed jobs]
    - name: Workers on a message broker (Celery with RabbitMQ)
      aliases: [Workers on a message broker (Celery), Celery, Dramatiq, RabbitMQ workers, MassTransit]
      what: A task framework sends jobs through a broker such as RabbitMQ to pools of workers.
      fits: Work is routed to different worker pools at high volume and a broker is available.
      misfits: The application is small, so the broker and its tuning outweigh the jobs.
      can: [routing, retries, priorities]
    - name: Amazon SQS with workers
      aliases: [SQS, SQS with Lambda]
      what: A managed queue feeds Lambda functions or containers and redelivers unfinished jobs.
      fits: The team is on AWS and wants durable jobs that scale without a broker to run.
      misfits: Jobs need priorities, long delays or inspection one by one.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [retries, dead-letter queues, autoscaling]
    - name: Azure Functions with queues
      aliases: [Azure Queue Storage, Azure Storage Queues, WebJobs]
      what: Messages on a managed queue trigger functions that scale with the backlog.
      fits: The team is on Azure and jobs are short and bursty.
      misfits: Jobs need priorities or must run outside Azure.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [retries, poison queues, autoscaling]
    - name: Google Cloud Tasks
      aliases: [Cloud Tasks]
      what: A managed queue calls an HTTP handler for each task at a controlled rate.
      fits: The application runs on Cloud Run and should have no separate workers.
      misfits: Jobs outlast an HTTP request or need priorities.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [retries, delayed jobs, rate limits]
    - name: In-process background threads
      aliases: [in-memory queue, in-process thread pool, fire and forget]
      what: The web process runs the work itself after responding.
      fits: Tasks are light and losing one occasionally does no harm.
      misfits: Jobs must survive restarts or would starve request handling.
  must_haves:
    - says:
        - Jobs survive a crash or restart
        - No queued job may be lost
        - A deploy may not wipe out work that is still waiting
        - Every accepted task runs eventually even if the pod is killed
      cues: [survive, lost, lose, durable, restart, killed, wipe]
      fails: [In-process background threads]
      depends: [Redis-backed queue (Sidekiq or BullMQ)]
    - says:
        - A job is enqueued in the same transaction as the data change
        - Enqueueing must be atomic with the commit
        - We cannot send the email for an order that was rolled back
        - The row and its task are saved together or not at all
      cues: [transaction, atomic, commit, rolled back, saved together]
      fails: [Redis-backed queue (Sidekiq or BullMQ), Workers on a message broker (Celery with RabbitMQ), Amazon SQS with workers, Azure Functions with queues, Google Cloud Tasks, In-process background threads]
    - says:
        - It needs no infrastructure beyond our database
        - We cannot add another stateful service
        - Operations has refused to run a broker or another datastore
        - The relational database is the only backing service that we have
      cues: [infrastructure, stateful service, existing database, only our database, another datastore, backing service]
      fails: [Redis-backed queue (Sidekiq or BullMQ), Workers on a message broker (Celery with RabbitMQ)]
      depends: [Amazon SQS with workers, Azure Functions with queues, Google Cloud Tasks]
    - says:
        - Jobs can be scheduled days ahead
        - We need long delays before a job runs
        - We cannot be limited to tasks that start straight away
        - A reminder is queued now and sent next week
      cues: [days ahead, delay, in the future, run later, next week, reminder]
      fails: [In-process background threads]
      depends: [Amazon SQS with workers, Workers on a message broker (Celery with RabbitMQ), Azure Functions with queues]
    - says:
        - Job traffic must add no load to the main database
        - The DBAs have refused queue tables and polling on the primary
        - Our database is already at its write limit
      cues: [main database, primary, queue table, write limit, database load]
      fails: [Database-backed job queue (SKIP LOCKED)]

- topic: Scheduled jobs
  type: technology_selection
  asks:
    - How should we schedule recurring jobs?
    - The nightly clean-up runs twice now that we have two servers; what should trigger it?
    - Scheduler for periodic cron tasks
    - What starts the invoicing run at a fixed time every month?
    - Our nightly scripts live in one server's crontab, and when it was rebuilt nobody noticed for a week that they had stopped. Where should they run?
    - Since we scaled to three pods, the @Scheduled method sends the daily digest three times. What should kick it off?
    - Somebody logs in every Monday morning to run a script by hand. How should we make it happen on time by itself?
    - We are moving to containers and have thirty Windows Task Scheduler entries to rehome. What should fire them?
    - A while loop with sleep does the hourly refresh, and it drifts and misses runs after restarts. What should we use for timed tasks?
  criteria:
    Dependability: How surely does each run start, and start only once?
    Visibility: How easily do we see history and notice a missed run?
    Operability: How little extra is there to run?
    Flexibility: How easily can schedules be added and changed?
  options:
    - name: In-application scheduler (Quartz or APScheduler)
      aliases: [Scheduler library in the application, Quartz, Celery Beat, APScheduler, Spring Scheduled, ShedLock, node-cron]
      what: The application fires its own timed tasks, using a shared store or lock across replicas.
      fits: Tasks use the application's code and it is always running.
      misfits: The application scales to zero, or heavy tasks would disturb requests.
      can: [cron expressions, dynamic schedules]
    - name: Kubernetes CronJob
      aliases: [CronJobs, k8s CronJob]
      what: The cluster starts a container for each scheduled run.
      fits: Workloads are already on Kubernetes and each run should have its own resources.
      misfits: Runs are very frequent, depend on each other or are scheduled by users.
      hosting: either
      licence: open-source
      needs: [Kubernetes]
      can: [cron expressions, overlap control, retries]
    - name: System cron or systemd timers
      aliases: [System cron, crontab, systemd timers, Windows Task Scheduler]
      what: The operating system of one machine runs commands on a timetable.
      fits: There is one long-lived server and a few simple tasks.
      misfits: That machine is a single point of failure, and failed runs go unnoticed.
      hosting: self-hosted
      can: [cron expressions, shell commands]
    - name: Amazon EventBridge Scheduler
      aliases: [EventBridge Scheduler, EventBridge rules, CloudWatch Events]
      what: A managed scheduler invokes AWS targets once or repeatedly.
      fits: The team is on AWS and needs many schedules with no process kept running.
      misfits: Timing must be finer than a minute, or targets are outside AWS.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [one-off schedules, time zones, retries]
    - name: Azure Functions timer trigger
      aliases: [timer trigger, Azure timer function]
      what: The Functions runtime starts one instance of a function on a schedule.
      fits: The team is on Azure and the tasks are short.
      misfits: Schedules are created at runtime, or runs exceed the plan's time limit.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [cron expressions, single instance]
    - name: Google Cloud Scheduler
      aliases: [GCP Cloud Scheduler]
      what: A managed cron service calls an HTTP endpoint or publishes a message.
      fits: The team is on Google Cloud and its services scale to zero.
      misfits: Runs depend on each other, or every user needs a separate schedule.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [cron expressions, time zones, retries]
    - name: Workflow orchestrator (Airflow)
      aliases: [Airflow, Dagster, Prefect, Temporal schedules]
      what: A dedicated platform schedules graphs of tasks and records each run.
      fits: Jobs depend on each other and need backfills and a history.
      misfits: There are only a few independent tasks.
      hosting: either
      licence: open-source
      can: [dependencies, backfills, run history]
    - name: Database scheduler (pg_cron)
      aliases: [pg_cron, SQL Server Agent, DBMS_SCHEDULER]
      what: The database runs statements or procedures on its own timetable.
      fits: The work is pure SQL, such as purging rows or refreshing views.
      misfits: Tasks need application code or call other systems.
      can: [recurring SQL, run history]
  must_haves:
    - says:
        - Schedules keep firing when one server fails
        - The scheduler must not be a single point of failure
        - Billing may not be skipped because one machine was down
        - Another node takes over the nightly run when a host dies
      cues: [single point, server fails, highly available, high availability, failover, takes over, one machine]
      fails: [System cron or systemd timers]
      depends: [In-application scheduler (Quartz or APScheduler), Database scheduler (pg_cron)]
    - says:
        - Users create their own schedules at runtime
        - Schedules change dynamically without a deployment
        - We cannot redeploy whenever a customer picks a new report time
        - Each account sets its own delivery times in the app
      cues: [runtime, dynamic, user-defined, own schedule, customer picks, each account]
      fails: [System cron or systemd timers, Azure Functions timer trigger]
      depends: [Kubernetes CronJob, Google Cloud Scheduler, Workflow orchestrator (Airflow), Database scheduler (pg_cron)]
    - says:
        - A job starts only after those that it depends on succeed
        - We need dependencies between jobs and backfills
        - The export may not begin until the import has finished
        - Tasks form a chain in which each step waits for the one before
      cues: [depends on, dependencies, DAG, backfill, chain, has finished]
      fails: [Kubernetes CronJob, System cron or systemd timers, Amazon EventBridge Scheduler, Azure Functions timer trigger, Google Cloud Scheduler]
      depends: [In-application scheduler (Quartz or APScheduler), Database scheduler (pg_cron)]
    - says:
        - Jobs run even when the application is scaled to zero
        - No application process is always running
        - We cannot keep a process alive just to watch the clock
        - Our containers shut down whenever there is no traffic
      cues: [to zero, always running, always-on, serverless, no traffic, process alive]
      fails: [In-application scheduler (Quartz or APScheduler)]
    - says:
        - Jobs must run more often than once a minute
        - We cannot wait a full minute between checks
        - The poller fires every ten seconds
      cues: [seconds, sub-minute, once a minute, full minute]
      fails: [Kubernetes CronJob, Amazon EventBridge Scheduler, Google Cloud Scheduler, Workflow orchestrator (Airflow)]
      depends: [System cron or systemd timers, Database scheduler (pg_cron)]
    - says:
        - Scheduling must need no separate platform to operate
        - We cannot run an orchestrator for a handful of tasks
        - There is nobody to look after another server and its database
      cues: [separate platform, orchestrator, handful, another server]
      fails: [Workflow orchestrator (Airflow)]

- topic: Idempotency and duplicate handling
  type: design_pattern
  asks:
    - How do we make requests and message handlers idempotent?
    - Customers are sometimes charged twice when a request is retried; how do we prevent that?
    - Deduplication strategy under at-least-once delivery
    - How do we make sure that the same message takes effect exactly once?
    - People double-click the submit button and we end up with two identical orders. How do we make the second one harmless?
    - The payment provider sometimes sends the same webhook twice and we credit the account both times. How do we recognise a repeat?
    - After a Kafka rebalance, consumers reprocess messages and customers get the same email again. How do we avoid it?
    - The app resends a POST after a timeout, not knowing that the first one succeeded. How do we make resending safe?
    - SQS redelivers when a worker is slow to acknowledge, and our totals get counted twice. What should the handler do?
  criteria:
    Correctness: How surely is a repeat harmless, even when it is concurrent or late?
    Generality: How many of our operations can it protect?
    Overhead: How little storage and latency does it add?
    Caller effort: How little must senders do?
  options:
    - name: Idempotency keys
      aliases: [idempotency key, Idempotency-Key header, client request token]
      what: The caller labels each operation, and the server stores the outcome and returns it for repeats.
      fits: Clients retry payments or orders and need the original answer.
      misfits: Callers cannot be made to send and reuse a key.
    - name: Idempotent consumer with an inbox table
      aliases: [Inbox table of processed messages, inbox pattern, idempotent consumer, deduplication table]
      what: The consumer records each message's identifier in the same transaction as its effects.
      fits: Messages are redelivered and their effects are in one transactional database.
      misfits: Effects are calls to other systems, or an extra write for each message is too costly.
    - name: Unique constraints and upserts
      aliases: [natural idempotency, unique constraint, upsert, conditional write]
      what: Operations are written against a business key so that repeating them changes nothing.
      fits: Each operation has a natural identity or sets an absolute value.
      misfits: Operations increment, send or otherwise act with no natural key.
    - name: Deduplication cache with a TTL (Redis SETNX)
      aliases: [Short-lived deduplication cache, Redis SETNX, TTL deduplication, dedupe cache]
      what: Recently seen identifiers are kept in a fast store and repeats are dropped.
      fits: Volume is high and a rare duplicate or miss is tolerable.
      misfits: Money is involved, since the mark and the effect are not atomic.
    - name: Broker exactly-once features
      aliases: [Kafka transactions, exactly-once semantics, SQS FIFO deduplication, broker duplicate detection]
      what: The broker drops repeated sends or commits reads and writes together.
      fits: Processing reads from and writes to the same broker.
      misfits: Handlers touch databases or APIs, which the guarantee does not cover.
    - name: Sequence number checks
      aliases: [sequence numbers, high-water mark, version check]
      what: The receiver keeps the last number applied for each entity and ignores anything not newer.
      fits: One producer numbers each entity's updates, and stale ones should be dropped too.
      misfits: Several producers write, or every message must apply even when out of order.
  must_haves:
    - says:
        - A retry returns the same response as the first call
        - Repeated requests get the original result
        - A client that resends after a timeout may not get a conflict error
        - Repeating the request gives back the payment that was created the first time
      cues: [same response, original result, original response, same result, first time]
      fails: [Idempotent consumer with an inbox table, Broker exactly-once features, Sequence number checks]
      depends: [Unique constraints and upserts, Deduplication cache with a TTL (Redis SETNX)]
    - says:
        - Duplicates are caught even when they arrive weeks later
        - Replaying old messages must be harmless
        - We cannot assume that repeats arrive within a short window
        - Partners resend last month's events
      cues: [weeks, days later, replay, any time, short window, last month]
      fails: [Deduplication cache with a TTL (Redis SETNX), Broker exactly-once features]
      depends: [Idempotency keys, Idempotent consumer with an inbox table]
    - says:
        - The duplicate check is atomic with the database write
        - A crash must never cause a double charge
        - A failure between recording the ID and saving may not charge anybody twice
        - The processed marker and the business change commit together
      cues: [atomic, crash, double, same transaction, commit together]
      fails: [Deduplication cache with a TTL (Redis SETNX), Broker exactly-once features]
      depends: [Idempotency keys]
    - says:
        - Senders cannot be changed to add an identifier
        - It must work without client changes
        - The provider has refused to add a header to its calls
        - Devices already in the field send no request ID
      cues: [cannot be changed, client change, identifier, third-party sender, add a header, request ID]
      fails: [Idempotency keys]
      depends: [Idempotent consumer with an inbox table, Deduplication cache with a TTL (Redis SETNX), Sequence number checks, Broker exactly-once features]
    - says:
        - It must cover operations that have no natural key
        - We cannot treat two identical purchases as one, as both may be real
        - The operations are increments and top-ups with nothing unique in their data
      cues: [natural key, identical, increment, nothing unique]
      fails: [Unique constraints and upserts]
    - says:
        - No extra record may be stored for each request
        - We cannot afford another write and a growing table for every message
        - Repeats must be harmless with only the business tables
      cues: [extra record, extra write, another write, growing table, business tables]
      fails: [Idempotency keys, Idempotent consumer with an inbox table, Deduplication cache with a TTL (Redis SETNX)]

- topic: Handling failing dependencies
  type: design_pattern
  asks:
    - Which resilience pattern should protect calls to an unreliable downstream service?
    - When the supplier's API is slow or down our whole application hangs; what should we do?
    - Retry, timeout and circuit breaker policy for outbound calls
    - How do we stop one failing service from causing a cascade?
    - The recommendations service stalled, our calls to it had no timeout and the entire site froze. How should we guard those calls?
    - A third-party API returns 503 for a few seconds several times a day, and our users see an error page. What should our code do?
    - When a backend struggles, all its callers retry at once in a tight loop and finish it off. How should they behave?
    - Our SMS provider was out for two hours and nobody could log in. How do we keep working next time?
    - Checkout fails whenever the address look-up is unavailable, although we could manage without it. How do we degrade gracefully?
  criteria:
    Containment: How well does it keep our own service healthy?
    User outcome: How often does the user still get what they asked for?
    Kindness to the dependency: How well does it avoid adding load to a struggling system?
    Simplicity: How easy is it to tune and test?
  options:
    - name: Retry with exponential backoff and jitter
      aliases: [Retry with exponential backoff, retries, exponential backoff, backoff with jitter]
      what: A failed call is repeated a few times after growing, randomised waits.
      fits: Faults are brief and the operation is safe to repeat.
      misfits: Outages are long or caused by overload, which retries make worse.
    - name: Circuit breaker (Resilience4j or Polly)
      aliases: [Circuit breaker, circuit breaking, circuit breakers]
      what: After repeated failures calls are refused at once, until a trial call succeeds.
      fits: Traffic is steady and a lasting outage would otherwise tie up our resources.
      misfits: Calls are too few to judge health, or only part of the dependency fails.
    - name: Queue the work for later (store and forward)
      aliases: [Queue the work for later, store and forward, asynchronous retry queue, queue-based load levelling]
      what: The request is stored durably and a worker delivers it when the dependency recovers.
      fits: The work must happen eventually but nobody is waiting for its answer.
      misfits: The user needs the dependency's response to continue.
    - name: Fallback to cached or default data
      aliases: [graceful degradation, fallback response, stale-if-error]
      what: A failed call is answered with the last known value or a reduced feature.
      fits: The data is read-only and somewhat stale is better than nothing.
      misfits: The call changes something or must be exact, as with a balance.
    - name: Timeouts and fail fast
      aliases: [timeouts only, deadline propagation, fail fast]
      what: Each call has a strict time limit, after which the error goes to the caller.
      fits: Failures are rare and the caller is best placed to try again.
      misfits: Brief faults are common and users should not see them.
    - name: Bulkheads
      aliases: [bulkhead, concurrency limits, isolated pools]
      what: Each dependency gets its own capped share of threads or connections.
      fits: One slow dependency among several could exhaust shared resources.
      misfits: Every request needs that dependency, or the aim is to make failed calls succeed.
    - name: Failover to a second provider
      aliases: [secondary provider, multi-provider failover]
      what: Calls switch to an equivalent service when the first is unhealthy.
      fits: The function is critical and interchangeable, such as text messages or payments.
      misfits: No equivalent exists, or two contracts and integrations cost too much.
  must_haves:
    - says:
        - Requests are not lost during a long outage
        - Every operation must eventually be carried out
        - We cannot drop orders when the supplier is down for hours
        - Every submission is delivered once the provider comes back
      cues: [lost, lose, eventually, long outage, comes back, down for hours]
      fails: [Retry with exponential backoff and jitter, Circuit breaker (Resilience4j or Polly), Fallback to cached or default data, Timeouts and fail fast, Bulkheads]
      depends: [Failover to a second provider]
    - says:
        - The caller gets an answer within the same request
        - The response must be synchronous
        - We cannot tell the shopper that we will process it later
        - The user stays on the page until the card is approved or declined
      cues: [same request, synchronous, immediate, waiting, on the page]
      fails: [Queue the work for later (store and forward)]
      depends: [Retry with exponential backoff and jitter]
    - says:
        - A call must never be sent twice
        - The downstream operation is not idempotent
        - We may not resend a charge whose outcome is unknown
        - The provider books a new shipment for each call that it receives
      cues: [twice, idempotent, duplicate, double, resend]
      fails: [Retry with exponential backoff and jitter]
      depends: [Queue the work for later (store and forward), Failover to a second provider]
    - says:
        - Stale data must never be shown
        - Answers must always be current
        - Compliance has refused to display cached prices
        - The balance on screen always comes live from the bank
      cues: [stale, outdated, be current, out of date, cached]
      fails: [Fallback to cached or default data]
    - says:
        - Calls to a failing dependency must stop until it recovers
        - We may not keep hammering a service that is already overloaded
        - The partner blocks clients that keep calling during its incidents
      cues: [hammer, overload, retry storm, keep calling, recovers]
      fails: [Retry with exponential backoff and jitter, Timeouts and fail fast]
      depends: [Bulkheads, Fallback to cached or default data, Queue the work for later (store and forward)]
    - says:
        - Brief faults must be hidden from the user
        - One dropped connection may not surface as an error
        - Requests still succeed through a momentary network blip
      cues: [transient, blip, brief, momentary, dropped connection]
      fails: [Timeouts and fail fast, Bulkheads]
      depends: [Circuit breaker (Resilience4j or Polly)]

- topic: Poison messages
  type: design_pattern
  asks:
    - What should a consumer do with a message that it cannot process?
    - One bad record keeps crashing the worker and everything behind it is stuck; how do we handle it?
    - Dead-letter and redelivery policy for failed messages
    - Where do events go after their handler has failed repeatedly?
    - One malformed event has been redelivered a million times and the partition has not moved since midnight. What should happen to it?
    - Our consumer catches every exception and acknowledges anyway, so failed orders silently disappear. Where should they go?
    - On-call staff unblock the queue by deleting the bad message or bumping the offset by hand. How should this work automatically?
    - Some messages fail because a record is not there yet and others will never succeed, but we requeue both for ever. What should the policy be?
    - If we skip a failed event, later ones for that account apply out of order; if we wait, every account stalls. What do we do?
  criteria:
    Flow: How well do healthy messages keep moving?
    No loss: How surely is a failed message kept and eventually handled?
    Ordering: How well does it preserve the order of related messages?
    Operability: How easily can failures be inspected and replayed?
  options:
    - name: Dead-letter queue (DLQ)
      aliases: [Dead-letter queue, DLQ, dead letter topic, error queue]
      what: After a few attempts the message moves to a separate queue for inspection and replay.
      fits: Messages are independent and somebody responds to alerts on that queue.
      misfits: Later messages depend on the failed one, or nobody will look at it.
    - name: Delayed retry queues (retry topics)
      aliases: [Delayed retry queues, retry topics, non-blocking retries, tiered retries]
      what: Failed messages pass through queues with growing delays before being given up to a final one.
      fits: Most failures are temporary and should heal without blocking other work.
      misfits: Order matters, or failures are permanent and retries only postpone the alarm.
    - name: Block and retry in place
      aliases: [stop on error, blocking retry, pause the partition]
      what: The consumer stays on the failed message until it succeeds or an operator intervenes.
      fits: Order and completeness matter more than delay, as in ledgers or replication.
      misfits: One bad message must not halt unrelated customers.
    - name: Log and skip
      aliases: [discard failed messages, drop and continue]
      what: The consumer records the error and moves on.
      fits: Data is telemetry that the next message supersedes.
      misfits: Each message is a business transaction.
    - name: Park the affected key
      aliases: [sequenced dead-letter queue, per-key parking, ordered retries]
      what: The failed message and all later ones for the same entity are set aside while others continue.
      fits: Order matters for each entity and the stream must keep moving.
      misfits: Messages are independent, so tracking parked keys is needless complexity.
  must_haves:
    - says:
        - Messages for one entity are processed in order
        - Ordering must be preserved after a failure
        - A later update may never overtake an earlier one for the same account
        - Ledger entries are applied exactly as they were issued, one after another
      cues: [in order, ordering, sequence, out of order, overtake]
      fails: [Dead-letter queue (DLQ), Delayed retry queues (retry topics)]
      depends: [Log and skip]
    - says:
        - One bad message must not block the others
        - There must be no head-of-line blocking
        - We cannot let a malformed event hold up the whole partition
        - Other customers' orders keep flowing while one is failing
      cues: [block, stuck, stall, head-of-line, halt, hold up, keep flowing]
      fails: [Block and retry in place]
    - says:
        - No message may be discarded
        - Failed messages can be replayed after a fix
        - We may not throw away a payment because it failed to parse
        - Every failed event is kept so that somebody can fix and resubmit it
      cues: [discard, lost, lose, replay, drop, throw away, resubmit]
      fails: [Log and skip]

- topic: Concurrent updates
  type: design_pattern
  asks:
    - Should we use optimistic or pessimistic locking?
    - Two users save the same record and one overwrites the other; how do we prevent that?
    - Concurrency control to avoid lost updates
    - How do we stop a race condition from selling the last seat twice?
    - Two agents open the same ticket, and whoever presses save last silently wipes the other's changes. How do we stop that?
    - Stock went negative in a sale because two requests both read one left and both subtracted. How should we guard the row?
    - We put SELECT FOR UPDATE everywhere and now get deadlocks and long waits. Is there a better way to protect records?
    - Simultaneous withdrawals each pass the balance check and together overdraw the account. How do we make that safe?
    - A form left open over lunch was submitted and put old values back over newer ones. How should we detect the clash?
  criteria:
    Correctness: How surely does it prevent lost updates and broken invariants?
    Under contention: How well does it perform when many write to the same record?
    User experience: How rarely must people wait or redo their work?
    Simplicity: How hard is it for a developer to get wrong?
  options:
    - name: Optimistic locking (version column or ETag)
      aliases: [Optimistic locking, optimistic concurrency control, version column, ETag with If-Match, compare-and-swap]
      what: A write succeeds only if the record's version is still the one that was read.
      fits: Conflicts are rare and edits span several requests.
      misfits: Many writers compete for one record and keep having to retry.
    - name: Pessimistic locking (SELECT FOR UPDATE)
      aliases: [Pessimistic locking, SELECT FOR UPDATE, row locks, pessimistic concurrency control]
      what: A transaction locks the rows before changing them, and others wait.
      fits: Conflicts are frequent and transactions are short.
      misfits: The lock would be held while a person thinks or a remote call runs.
    - name: Atomic conditional updates
      aliases: [atomic update, atomic increment, database constraints]
      what: One statement checks and changes the value, backed by constraints in the database.
      fits: The rule is simple, such as a counter that must not fall below zero.
      misfits: The decision needs application logic or a person's review of the data.
    - name: Serialisable transactions
      aliases: [serializable isolation, serialisable isolation, SSI]
      what: The database makes transactions behave as if run one by one, aborting or blocking those that clash.
      fits: Invariants span several rows and are hard to lock by hand.
      misfits: Contention is high, or the code cannot safely retry a transaction.
    - name: Single writer per key
      aliases: [single writer, partitioned command queue, actor per entity]
      what: All changes to an entity are routed to one worker that applies them in turn.
      fits: A few entities are very hot and commands can be queued.
      misfits: Operations span entities, or other code writes straight to the database.
    - name: Last write wins
      aliases: [LWW, no locking]
      what: Each save replaces whatever was there.
      fits: Records have one owner, or only the newest value matters.
      misfits: Silently losing somebody's change would do harm.
  must_haves:
    - says:
        - No update is silently overwritten
        - Lost updates must be impossible
        - One agent's save may not wipe out another's changes
        - Whoever saves second is told that the record has changed
      cues: [overwrit, lost update, silently, oversell, wipe out]
      fails: [Last write wins]
    - says:
        - Conflicts are detected across a long editing session
        - A form may stay open for minutes before it is saved
        - We cannot hold a transaction open while somebody fills in a screen
        - People open a case, go to lunch and save an hour later
      cues: [editing session, form, stay open, think time, across requests, hour later]
      fails: [Serialisable transactions, Last write wins]
      depends: [Pessimistic locking (SELECT FOR UPDATE), Atomic conditional updates, Single writer per key]
    - says:
        - It must cope with heavy contention on one record
        - Hot rows must not cause retry storms
        - We cannot have most buyers fail and try again at peak
        - Thousands of requests decrement the same stock counter each second
      cues: [contention, hot row, hot key, flash sale, retry storm, same counter, same row]
      fails: [Optimistic locking (version column or ETag), Serialisable transactions]
      depends: [Pessimistic locking (SELECT FOR UPDATE)]
    - says:
        - Rules that span several rows must hold
        - Write skew must be prevented
        - Two parallel bookings may not together exceed the limit
        - The total across all of a customer's accounts never goes negative
      cues: [several rows, multiple rows, write skew, invariant, total across]
      fails: [Last write wins]
      depends: [Optimistic locking (version column or ETag), Pessimistic locking (SELECT FOR UPDATE), Atomic conditional updates, Single writer per key]
    - says:
        - No lock may be held while a user or a remote call is awaited
        - We cannot have requests blocked or deadlocked behind somebody else's edit
        - The API is stateless and keeps no locks between calls
      cues: [deadlock, blocked, no locks, hold a lock, stateless]
      fails: [Pessimistic locking (SELECT FOR UPDATE)]
    - says:
        - Application logic runs between the read and the write
        - We cannot express the decision in a single SQL statement
        - The new value is worked out in code from the whole aggregate
      cues: [single SQL, single statement, read-modify-write, application logic, aggregate]
      fails: [Atomic conditional updates]

- topic: Distributed locks and leader election
  type: design_pattern
  asks:
    - How should we implement a distributed lock or leader election?
    - We run several replicas but only one may do this work at a time; how do they agree which?
    - Mutual exclusion across instances for a singleton worker
    - How does a standby process take over when the active one dies?
    - Our mutex stopped protecting anything once we ran on three machines. How do they take turns?
    - Only one instance may hold the connection to the upstream feed, so we run a single replica and have no failover. How can a spare step in?
    - We set an is_running flag, and when the holder crashes it stays set until somebody clears it. What should we use instead?
    - Our SETNX key expired during a long pause and two nodes both believed they were in charge. What is safer?
    - During rolling deploys the old and new pods briefly both act as coordinator. How do we ensure there is only ever one?
  criteria:
    Safety: How surely do two holders never act at once?
    Failover: How quickly is a dead holder replaced?
    Operability: How little new infrastructure does it need?
    Throughput: How well does it handle many short locks?
  options:
    - name: Database advisory locks or a lock table
      aliases: [Database locks, advisory locks, PostgreSQL advisory lock, lock table, ShedLock]
      what: Instances compete for an advisory lock or a row in the database that they already share.
      fits: The protected work is in that database and locks are modest in number.
      misfits: Poolers break session locks, or lock traffic would burden the database.
    - name: Redis lock (Redlock or SETNX)
      aliases: [Redis lock, Redlock, Redisson, SETNX]
      what: An instance sets an expiring key and holds the lock until it releases it or time runs out.
      fits: Locks are many and short, and an occasional double run only wastes effort.
      misfits: Correctness depends on it, since pauses and failovers can produce two holders.
      needs: [Redis]
    - name: Consensus store (etcd or ZooKeeper)
      aliases: [etcd, ZooKeeper, Consul, Apache Curator]
      what: A replicated coordination service grants leases with increasing numbers that can fence old holders.
      fits: Two leaders would corrupt data, and the team can run a quorum.
      misfits: A cluster would be run for the sake of one lock.
    - name: Kubernetes Lease
      aliases: [Kubernetes leader election, Lease API]
      what: Pods elect a leader by renewing an object in the cluster's API.
      fits: A controller or worker on Kubernetes needs one active replica.
      misfits: Locks are fine-grained or span clusters, or a brief overlap of leaders is intolerable.
      needs: [Kubernetes]
    - name: Lease in cloud storage
      aliases: [DynamoDB lock client, Azure Blob lease, conditional write lease]
      what: Instances claim an expiring record with a conditional write to a managed store.
      fits: Workloads are serverless or have no shared relational database.
      misfits: Locks must change hands in milliseconds, or waiters need fair turns.
      hosting: managed
    - name: Partition the work to avoid locks
      aliases: [consumer group partitioning, single active consumer, sharded ownership]
      what: A broker or hash assigns each key to one worker, so nothing needs locking.
      fits: Work already arrives as messages with a natural key.
      misfits: Operations span keys or begin outside the queue.
  must_haves:
    - says:
        - Two holders must never write at once
        - We need fencing against split brain
        - A paused node may not carry on paying out after its lease has expired
        - Mutual exclusion has to hold through failovers and network partitions
      cues: [fencing, split brain, split-brain, two holders, two leaders, mutual exclusion, network partition]
      fails: [Redis lock (Redlock or SETNX)]
      depends: [Kubernetes Lease, Lease in cloud storage, Database advisory locks or a lock table, Partition the work to avoid locks]
    - says:
        - No new cluster may be run for coordination
        - It must use only infrastructure that we already have
        - Operations has refused to look after a quorum of extra servers
        - Locking has to use what is in production today
      cues: [new cluster, infrastructure, already have, additional service, extra servers]
      fails: [Consensus store (etcd or ZooKeeper)]
      depends: [Redis lock (Redlock or SETNX), Partition the work to avoid locks]
    - says:
        - It must grant thousands of short locks a second
        - We need fine-grained locks for each entity
        - We cannot wait seconds to acquire a lock on each request
        - Every order takes its own lock for a few milliseconds at peak traffic
      cues: [thousands, fine-grained, per entity, high throughput, each request, milliseconds]
      fails: [Kubernetes Lease]
      depends: [Consensus store (etcd or ZooKeeper), Lease in cloud storage, Database advisory locks or a lock table]
    - says:
        - Locking must not depend on a shared database
        - The DBAs have refused to let us hold connections open for locks
        - The instances have no relational database in common
      cues: [shared database, hold connections, relational database, DBA]
      fails: [Database advisory locks or a lock table]
    - says:
        - Locks must work across clusters and plain machines
        - We cannot give the application access to the cluster's API server
        - Some contenders run on virtual machines outside the cluster
      cues: [across clusters, outside the cluster, API server, virtual machines]
      fails: [Kubernetes Lease]

- topic: Concurrency model
  type: design_pattern
  asks:
    - Which concurrency model should the service use?
    - The server runs out of threads while waiting on slow calls; how should it do many things at once?
    - Blocking threads, async/await or reactive programming
    - Do we use actors, coroutines or a thread pool for parallel work?
    - All 200 Tomcat threads sit waiting on I/O while the CPU idles and requests queue. How should we handle more at once?
    - Our Python service uses one core out of sixteen because of the GIL, however many threads we add. How should it run in parallel?
    - Nobody can debug our Mono and Flux chains, and virtual threads are now available. Which style should we write in?
    - We must hold fifty thousand open connections, and a thread for each exhausts memory. What should the server use instead?
    - Shared in-memory objects guarded by synchronized blocks keep deadlocking our process. Is there a safer way to structure parallel code?
  criteria:
    Scalability: How many simultaneous tasks can one instance hold?
    Readability: How easy is the code to write, debug and profile?
    Safety: How well does it prevent races and deadlocks?
    Library fit: How well do our language and libraries support it?
  options:
    - name: Async/await on an event loop
      aliases: [Async/await, event loop, asyncio, Tokio, Kotlin coroutines, non-blocking I/O]
      what: Functions suspend at marked points while waiting, so a few threads serve many tasks.
      fits: Work is mostly network waiting and the libraries are non-blocking.
      misfits: Computation or blocking libraries would stall the scheduler.
    - name: Thread pool with blocking calls
      aliases: [thread per request, platform threads, OS threads, thread pool]
      what: Each task occupies an operating system thread until it finishes.
      fits: Concurrency is moderate and plain code and stack traces are valued.
      misfits: Very many connections sit idle, each holding a thread and its memory.
    - name: Lightweight threads (virtual threads or goroutines)
      aliases: [Lightweight threads, virtual threads, goroutines, green threads, Project Loom]
      what: The runtime schedules very cheap threads, so blocking-style code scales to many tasks.
      fits: The language offers them and the team wants scale without rewriting in asynchronous style.
      misfits: The runtime lacks them, or native calls hold on to the underlying threads.
    - name: Reactive streams (Project Reactor or RxJava)
      aliases: [Reactive streams, reactive programming, Project Reactor, WebFlux, RxJava]
      what: Operators compose asynchronous flows in which consumers signal how much they can take.
      fits: Continuous streams must be combined and throttled with backpressure.
      misfits: The service is plain request and response, so the learning and debugging costs buy little.
    - name: Actor model (Akka or Erlang)
      aliases: [Actor model, actors, Akka, Apache Pekko, Orleans, Erlang OTP]
      what: Isolated objects own their state and handle messages one at a time.
      fits: Many stateful entities, such as devices or game sessions, act independently.
      misfits: The service is stateless or needs transactions across entities.
    - name: Multiple worker processes
      aliases: [multiprocessing, prefork workers, process pool]
      what: Separate processes each handle one task at a time and share no memory.
      fits: Work is computation in a runtime with a global lock, or crashes must be contained.
      misfits: Tasks are numerous and mostly waiting, or share much state.
  must_haves:
    - says:
        - One instance holds tens of thousands of open connections
        - It must support massive numbers of concurrent connections
        - We cannot spend an operating system thread on each client
        - Each node keeps fifty thousand mostly idle WebSockets
      cues: [thousands, concurrent connections, open connections, C10k, WebSocket, idle]
      fails: [Thread pool with blocking calls, Multiple worker processes]
    - says:
        - It must work with our blocking libraries
        - Existing synchronous code cannot be rewritten
        - We cannot replace the vendor's driver, which has no async version
        - All our database and SDK calls hold the thread until they return
      cues: [blocking, synchronous, JDBC, rewrit, no async]
      depends: [Async/await on an event loop, Reactive streams (Project Reactor or RxJava), Actor model (Akka or Erlang)]
    - says:
        - Code stays sequential with ordinary stack traces
        - Developers must be able to step through it in a debugger
        - The team has refused callback chains and operator pipelines
        - Handlers read from top to bottom and can be stepped through
      cues: [stack trace, sequential, debugger, imperative, callback, top to bottom]
      fails: [Reactive streams (Project Reactor or RxJava)]
      depends: [Actor model (Akka or Erlang), Async/await on an event loop]
    - says:
        - Tasks share large data structures in memory
        - Workers need shared memory without copying
        - We cannot load a copy of the model for each worker
        - All requests consult one very large in-process index
      cues: [shared memory, in memory, shared state, copying, each worker, in-process]
      depends: [Multiple worker processes, Actor model (Akka or Erlang)]
    - says:
        - Existing functions must not have to become asynchronous
        - We cannot spread async and await through the whole codebase
        - Current method signatures stay exactly as they are
      cues: [become asynchronous, function colour, function color, signatures, whole codebase]
      fails: [Async/await on an event loop, Reactive streams (Project Reactor or RxJava)]
      depends: [Actor model (Akka or Erlang)]
    - says:
        - It must run on a runtime that has only operating system threads
        - We cannot upgrade to a JDK with virtual threads
        - Our language has no goroutines or green threads
      cues: [virtual threads, green threads, goroutines, JDK]
      fails: [Lightweight threads (virtual threads or goroutines)]
