- topic: Web application firewall and DDoS protection
  type: technology_selection
  asks:
    - Which web application firewall should sit in front of our site?
    - How do we stay online when somebody floods us with traffic?
    - What filters malicious requests before they reach the application?
    - WAF and DDoS mitigation at the edge
    - A flood of junk requests from thousands of addresses took the site down for hours. What should we put in front of it?
    - Our access logs are full of SQL injection attempts and probes for wp-admin, and we block addresses by hand in nginx. What would work better?
    - The penetration test says nothing inspects incoming traffic for the OWASP Top Ten. What do we add?
    - Somebody e-mailed a ransom demand, threatening to knock us offline on launch day. How do we prepare?
    - When Log4Shell broke we had no way to block exploit requests while we patched. What would shield us next time?
  criteria:
    Protection: How well does it stop floods and common web attacks?
    Tuning: How easily can we avoid blocking real users?
    Integration: How well does it fit our present network and tools?
    Cost: How predictable and affordable is it, even under attack?
  options:
    - name: Cloudflare WAF
      aliases: [Cloudflare]
      what: A global proxy that absorbs floods and applies managed rules before traffic reaches the origin.
      fits: The team wants broad protection quickly, wherever the application is hosted.
      misfits: Another company decrypts all traffic, and finer controls need dearer plans.
      hosting: managed
      vendor: Cloudflare
      licence: proprietary
      can: [DDoS absorption, managed rules, rate limiting, bot detection]
    - name: AWS WAF with Shield
      aliases: [AWS WAF, AWS Shield]
      what: Rules and flood protection attached to AWS load balancers, gateways and CloudFront.
      fits: Traffic already enters through AWS and rules should be managed with the infrastructure.
      misfits: Rules take tuning, and charges grow with requests and extra rule groups.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [DDoS absorption, managed rules, rate limiting]
    - name: Self-hosted WAF (ModSecurity or Coraza with OWASP CRS)
      aliases: [ModSecurity or Coraza with the OWASP rules, ModSecurity, Coraza, OWASP Core Rule Set, OWASP CRS]
      what: A rule engine inspects requests inside our own reverse proxy.
      fits: Traffic must be inspected on our infrastructure without licence fees.
      misfits: It cannot absorb a flood that fills the link, and false positives need steady attention.
      hosting: self-hosted
      licence: open-source
      can: [custom rules, virtual patching]
    - name: Azure Web Application Firewall
      aliases: [Azure WAF, Front Door WAF, Application Gateway WAF]
      what: Managed rules applied at Azure Front Door or Application Gateway.
      fits: The application is on Azure behind one of those entry points.
      misfits: The full rule sets require costly tiers, and exclusions take effort to tune.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [managed rules, rate limiting, bot detection]
    - name: Google Cloud Armor
      aliases: [Cloud Armor]
      what: Security policies and flood protection on Google Cloud load balancers.
      fits: The application is served through Google's load balancing.
      misfits: Traffic enters by other routes, or advanced protection exceeds the budget.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [DDoS absorption, managed rules, rate limiting]
    - name: Enterprise edge security (Akamai or Imperva)
      aliases: [Akamai, Imperva, Fastly Next-Gen WAF]
      what: A contracted edge service with traffic scrubbing, tuned rules and a response team.
      fits: A large, frequently attacked business needs expert help during incidents.
      misfits: Contracts and onboarding are too heavy for a small team.
      hosting: managed
      licence: proprietary
      can: [DDoS absorption, managed rules, bot detection]
    - name: No WAF beyond the host's default protection
      aliases: [no WAF, baseline DDoS protection]
      what: The team relies on secure code, rate limits and the host's network defences.
      fits: The service is low-risk or reachable only by known clients.
      misfits: Auditors require a firewall, or a new vulnerability must be blocked before it is patched.
  must_haves:
    - says:
        - It must absorb large volumetric attacks
        - The site stays up during a DDoS attack
        - We cannot let a botnet saturate our uplink and take the site down
        - Floods far larger than our own bandwidth have to be soaked up upstream
      cues: [DDoS, volumetric, flood, denial of service, botnet, saturate, uplink, scrubbing]
      fails: [Self-hosted WAF (ModSecurity or Coraza with OWASP CRS)]
      depends: [No WAF beyond the host's default protection, Azure Web Application Firewall]
    - says:
        - Common web attacks are blocked before they reach the application
        - PCI DSS requires us to filter web attacks
        - Our assessor has refused to pass a public site with nothing inspecting its requests
        - SQL injection and cross-site scripting attempts have to be filtered in front of the app
      cues: [OWASP, injection, PCI, web attacks, cross-site scripting, exploit, virtual patch]
      fails: [No WAF beyond the host's default protection]
    - says:
        - No outside company may decrypt our traffic
        - TLS must terminate on our own servers
        - We may not hand our certificates' private keys to an outside proxy
        - Patient data stays encrypted from the browser all the way to servers that we control
      cues: [decrypt, terminat, TLS, private key, plaintext, stays encrypted]
      fails: [Cloudflare WAF, Enterprise edge security (Akamai or Imperva)]
      depends: [AWS WAF with Shield, Azure Web Application Firewall, Google Cloud Armor]
    - says:
        - The same protection must cover origins in several clouds and on premises
        - We cannot keep a separate firewall rule set for each hosting provider
        - Half of our sites run in our own data centre and need the same firewall as the rest
      cues: [several clouds, multi-cloud, on premises, on-prem, data centre, each hosting provider]
      fails: [AWS WAF with Shield, Azure Web Application Firewall, Google Cloud Armor, No WAF beyond the host's default protection]
    - says:
        - Protection must work without our own staff maintaining firewall rules
        - We have nobody who can tune signatures or chase false positives
        - Rules for new exploits have to arrive from the supplier with no work from us
      cues: [tune, tuning, false positive, managed rules, signatures]
      fails: [Self-hosted WAF (ModSecurity or Coraza with OWASP CRS), No WAF beyond the host's default protection]
      depends: [AWS WAF with Shield, Azure Web Application Firewall, Google Cloud Armor]

- topic: Bot and spam protection
  type: security_approach
  asks:
    - How should we protect our forms and sign-up from bots?
    - Which CAPTCHA should we use, if any?
    - We get floods of fake accounts and junk messages; how do we tell people from scripts?
    - Bot mitigation for spam, scraping and credential stuffing
    - Our contact form delivers hundreds of junk adverts a day and real enquiries get lost. What can we do?
    - Scripts register thousands of accounts overnight with throwaway addresses to claim free credits. How do we stop them?
    - Visitors hate clicking pictures of traffic lights, and the spam gets through anyway. What should replace the puzzle?
    - Scrapers with headless browsers and rotating proxies copy our listings every night. How do we keep them out but let people in?
    - Automated buyers grab all the stock within seconds of a release, before any human reaches checkout. What is our defence?
  criteria:
    Effectiveness: How much of the automated abuse that we see does it stop?
    Friction: How little does it hinder real people, including disabled users?
    Privacy: How little visitor data goes to others?
    Effort: How cheap is it to add and maintain?
  options:
    - name: Google reCAPTCHA
      aliases: [reCAPTCHA]
      what: A script scores each visitor's risk and can set a picture puzzle.
      fits: The team wants a familiar service with scores and ready-made integrations.
      misfits: It sends visitor data to Google, and puzzles frustrate real people.
      hosting: managed
      vendor: Google
      licence: proprietary
    - name: Cloudflare Turnstile
      aliases: [Turnstile]
      what: A widget checks the browser in the background, without puzzles, on any site.
      fits: Forms need protection with little friction or tracking.
      misfits: It needs a third-party script, and determined attackers with real browsers get through.
      hosting: managed
      vendor: Cloudflare
      licence: proprietary
    - name: Honeypot fields with rate limits
      aliases: [honeypot, honeypot field, form timing check]
      what: Hidden inputs, timing checks and limits catch crude scripts on the server.
      fits: The abuse is generic spam and visitors should notice nothing.
      misfits: Anyone who targets the site in particular adapts quickly.
    - name: hCaptcha
      what: A challenge service that sets picture tasks to suspicious visitors.
      fits: A visible challenge is wanted from a vendor other than Google.
      misfits: Its puzzles deter real users and are hard for some disabled people.
      hosting: managed
      vendor: Intuition Machines
      licence: proprietary
    - name: Proof-of-work challenge (ALTCHA or Anubis)
      aliases: [Proof-of-work challenge, ALTCHA, Friendly Captcha, Anubis, proof of work]
      what: The browser solves a small computation before its request is accepted.
      fits: Privacy and accessibility matter, and raising the cost of bulk abuse is enough.
      misfits: It slows weak phones and barely deters an attacker with computing power.
      hosting: either
    - name: Bot management service (DataDome or HUMAN)
      aliases: [DataDome, HUMAN Bot Defender, Cloudflare Bot Management, Akamai Bot Manager, Kasada]
      what: A service classifies all traffic by fingerprint, reputation and behaviour.
      fits: Scraping, scalping or account takeover causes serious losses.
      misfits: It is expensive, and fingerprinting raises privacy concerns and blocks some real users.
      hosting: managed
      licence: proprietary
    - name: E-mail or phone verification
      aliases: [email verification, phone verification, double opt-in]
      what: An action counts only after its author confirms a code or link.
      fits: Fake accounts are the problem and contact details are needed anyway.
      misfits: Disposable addresses defeat it, and bots can abuse the sending itself.
  must_haves:
    - says:
        - Users never have to solve a puzzle
        - The check must be accessible to screen reader users
        - We may not make blind visitors pick out traffic lights or read distorted text
        - Real customers get through sign-up without any challenge to click on
      cues: [puzzle, accessib, screen reader, WCAG, invisible, blind, distorted text, image challenge]
      depends: [Google reCAPTCHA, hCaptcha, Bot management service (DataDome or HUMAN)]
    - says:
        - No visitor data goes to a third party
        - We may not load third-party scripts
        - Our privacy officer has refused any widget that sends visitors' IP addresses to another company
        - Every script on our pages is served from our own domain, with no outside trackers
      cues: [third party, third-party, tracking, visitor data, IP address, fingerprint, tracker, cookie consent]
      fails: [Google reCAPTCHA, Cloudflare Turnstile, hCaptcha, Bot management service (DataDome or HUMAN)]
      depends: [Proof-of-work challenge (ALTCHA or Anubis), E-mail or phone verification]
    - says:
        - Forms must work without JavaScript
        - Visitors with scripts disabled can still submit
        - We cannot turn away people whose browsers block scripts
        - The form has to submit as plain HTML in a text-only browser
      cues: [JavaScript, scripts disabled, progressive enhancement, plain HTML, NoScript, block scripts]
      fails: [Google reCAPTCHA, Cloudflare Turnstile, hCaptcha, Proof-of-work challenge (ALTCHA or Anubis)]
      depends: [Bot management service (DataDome or HUMAN)]
    - says:
        - It must resist targeted bots that run real browsers
        - We have to stop sophisticated scraping and credential stuffing
        - We cannot rely on tricks that only fool generic spam scripts
        - Scalpers attack us with automated Chrome through residential proxies, and have to be stopped
      cues: [targeted, sophisticated, scrap, credential stuffing, headless, scalper, residential prox, Puppeteer]
      fails: [Honeypot fields with rate limits]
      depends: [Google reCAPTCHA, Cloudflare Turnstile, hCaptcha, Proof-of-work challenge (ALTCHA or Anubis), E-mail or phone verification]
    - says:
        - People can submit the form without giving contact details
        - We may not ask for an e-mail address or phone number
        - Reports are anonymous, with no confirmation step
      cues: [contact details, anonymous, phone number, confirmation step]
      fails: [E-mail or phone verification]

- topic: Rate limiting algorithm
  type: design_pattern
  asks:
    - Which rate limiting algorithm should we use?
    - Token bucket, fixed window or sliding window for API throttling?
    - How do we count each caller's requests fairly while still allowing short bursts?
    - Algorithm for per-client request quotas
    - Our counter resets on the minute, so callers squeeze in double their allowance around the boundary. How should we count instead?
    - One page load fires twenty calls and gets 429 errors, although the user's average is tiny. How do we tolerate spikes?
    - Every client retries at the top of the hour when quotas reset. How can the allowance refill gradually?
    - We keep a timestamp per request to enforce the hourly cap, and it eats memory. Is there a cheaper way of counting?
    - Plans promise 100 requests a minute, and customers say they are cut off early. Which method of counting is fair?
  criteria:
    Accuracy: How closely does it hold callers to the intended limit?
    Burst handling: How well does it treat legitimate spikes?
    Footprint: How little memory and work does it need for each caller?
    Clarity: How easily can it be implemented and explained to clients?
  options:
    - name: Token bucket
      aliases: [GCRA, generic cell rate algorithm]
      what: Each request spends a token from an allowance that refills at a steady rate.
      fits: Clients may burst briefly but must keep to an average rate.
      misfits: The contract promises an exact maximum in any period, or the back end cannot take bursts.
    - name: Fixed window counter
      aliases: [fixed window]
      what: A counter for each caller resets at the start of every period.
      fits: Simple quotas by minute, day or month are enough.
      misfits: Callers can send double the limit across a boundary, and all return at the reset.
    - name: Sliding window counter
      aliases: [sliding window, rolling window]
      what: The present and previous periods' counts are weighted to estimate a rolling total.
      fits: Smooth limits are needed for very many callers with little memory.
      misfits: The limit must be exact rather than estimated.
    - name: Leaky bucket queue
      aliases: [leaky bucket, traffic shaping]
      what: Requests wait in a bounded queue and are released at a constant rate.
      fits: A fragile downstream system needs an even flow.
      misfits: Interactive callers suffer the added waiting during bursts.
    - name: Sliding window log
      aliases: [sliding log, timestamp log]
      what: The time of every recent request is kept and counted.
      fits: Limits are low and must be exact, as for login attempts.
      misfits: Memory grows with the limit, which is costly for busy callers.
    - name: Concurrency limit
      aliases: [in-flight request limit, concurrent request limiter]
      what: Each caller may have only so many requests in progress at once.
      fits: Requests vary widely in duration and tie up scarce workers.
      misfits: Plans promise a number of requests in a period, which it does not measure.
  must_haves:
    - says:
        - The limit is never exceeded in any rolling period
        - Counting must be exact across window boundaries
        - We cannot let a caller get double the quota by straddling the reset
        - The partner bans us if any sixty seconds hold more calls than the agreed number
      cues: [exact, rolling, boundar, never exceed, straddl, double the, hard cap]
      fails: [Fixed window counter, Concurrency limit]
      depends: [Token bucket, Sliding window counter]
    - says:
        - Short bursts are served without delay
        - Clients may briefly exceed the average rate
        - We may not queue or slow down a client that fires a handful of calls at once
        - A page load sends twenty requests together, and all must be answered straight away
      cues: [burst, spike, briefly, at once, together]
      fails: [Leaky bucket queue]
      depends: [Concurrency limit]
    - says:
        - Memory for each caller stays constant
        - We cannot store an entry for every request
        - We cannot afford to store a timestamp for each call
        - With millions of keys, the limiter gets only a counter or two for each
      cues: [memory, every request, footprint, timestamp, millions of keys]
      fails: [Sliding window log]
      depends: [Leaky bucket queue]
    - says:
        - Traffic reaches the back end at an even pace
        - Outgoing calls must be smoothed to a steady rate
        - The legacy system cannot take requests in clumps
        - Calls have to be evenly spaced when they arrive downstream
      cues: [smooth, steady, even pace, constant rate, evenly, clump, paced]
      fails: [Fixed window counter, Sliding window counter, Sliding window log, Concurrency limit]
      depends: [Token bucket]
    - says:
        - The whole quota resets at a fixed clock time
        - Contracts promise a set number of calls for each calendar day, starting afresh at midnight
        - We cannot have allowance trickle back gradually, as it must match the billing period
      cues: [calendar, midnight, billing period, top of the hour, clock time]
      fails: [Token bucket, Sliding window counter, Leaky bucket queue, Sliding window log, Concurrency limit]
    - says:
        - The number of requests running at the same time is capped
        - We cannot let one tenant's slow queries occupy every worker
        - The back end accepts only ten open calls at a time, however long they take
      cues: [concurren, in flight, in-flight, simultaneous, at a time, slow queries]
      fails: [Token bucket, Fixed window counter, Sliding window counter, Leaky bucket queue, Sliding window log]

- topic: Rate limit placement
  type: architecture_style
  asks:
    - Where should rate limits be enforced, at the gateway or in the application?
    - How do we share throttling counters between several instances?
    - One customer's script can swamp the service; which layer should turn it away?
    - Distributed rate limiting architecture
    - Each pod counts requests in its own memory, so the real limit grows whenever we scale out. Where should the counting live?
    - Excess calls tie up application workers before they ever get their 429. Where should we refuse them?
    - We throttle in nginx, in middleware and at the CDN, with different numbers in each. Which layer should own it?
    - The proxy throttles by IP address and blocks whole offices, but only the application knows each customer's plan. Where do limits belong?
    - Every team has written its own throttling, and a caller's quota is not shared across services. Where do we enforce it?
  criteria:
    Early rejection: How little of our capacity does refused traffic consume?
    Context: How well can limits follow users, plans and operations?
    Consistency: How accurately does one limit hold across instances?
    Operability: How little extra infrastructure does it need?
  options:
    - name: At the API gateway or reverse proxy
      aliases: [API gateway throttling, Kong rate limiting, NGINX limit_req, ingress rate limiting]
      what: The shared entry point counts and refuses requests before they reach services.
      fits: Limits by route or API key should apply uniformly without application code.
      misfits: Limits depend on business data, or internal calls bypass the gateway.
    - name: In the application with shared Redis counters
      aliases: [Redis rate limiter, Redis-backed rate limiting, Upstash Ratelimit]
      what: Middleware in every instance updates counters in a shared store.
      fits: Limits follow tenants and plans, and must hold across instances.
      misfits: Each request pays a round trip, and refused traffic still reaches the application.
      needs: [Redis]
    - name: In memory in each instance
      aliases: [in-memory rate limiter, local rate limiting, in-process limiter]
      what: Each process counts only the requests that it receives.
      fits: There is one instance, or rough self-protection is enough.
      misfits: The real limit changes with the number of instances and resets on restart.
    - name: At the CDN or WAF edge
      aliases: [edge rate limiting, Cloudflare rate limiting, WAF rate-based rules]
      what: The edge network blocks callers that exceed a threshold, usually by address.
      fits: Anonymous floods should be stopped before they reach our network.
      misfits: Counts are approximate, and the edge knows little about users or plans.
      hosting: managed
    - name: Dedicated rate limit service (Envoy ratelimit)
      aliases: [Dedicated rate limit service, Envoy global rate limiting, Gubernator, Limitador]
      what: Proxies and services ask one central service whether each request may proceed.
      fits: Many services and gateways draw on the same quotas.
      misfits: It is another critical service in the path of every request.
  must_haves:
    - says:
        - One limit holds across all instances
        - Quotas must be global however many replicas run
        - Callers may not gain extra quota when we add more pods
        - A customer's allowance is the same whichever server answers
      cues: [across all, global, replicas, cluster-wide, pods, whichever server, autoscal]
      fails: [In memory in each instance]
      depends: [At the API gateway or reverse proxy, At the CDN or WAF edge]
    - says:
        - Excess traffic is refused before it reaches the application
        - Floods must not consume application capacity
        - We cannot spend application workers on requests that will be throttled anyway
        - Abusive callers are dropped upstream of our services
      cues: [before it reaches, flood, application capacity, upstream, perimeter, workers]
      fails: [In the application with shared Redis counters, In memory in each instance]
    - says:
        - Limits vary with the customer's plan
        - Each tenant has its own quota
        - We cannot give free and paying accounts the same allowance
        - Each customer's quota comes from their subscription
      cues: [plan, tenant, tier, subscription, paying]
      depends: [At the API gateway or reverse proxy, At the CDN or WAF edge]
    - says:
        - Checking a limit adds no network round trip
        - The limiter must not depend on a shared store
        - We cannot wait on a remote counter for each request
        - The throttling decision is made locally, in microseconds
      cues: [round trip, network hop, shared store, remote counter, locally, microsecond]
      fails: [In the application with shared Redis counters, Dedicated rate limit service (Envoy ratelimit)]
      depends: [At the API gateway or reverse proxy]
    - says:
        - Limits also apply to internal calls that bypass the gateway
        - We cannot leave service-to-service traffic unthrottled
        - Background jobs call the service directly and count towards the same quota
      cues: [internal call, bypass, service-to-service, east-west, background job]
      fails: [At the API gateway or reverse proxy, At the CDN or WAF edge]
    - says:
        - Throttling needs no change to application code
        - We cannot add limiter middleware to each of our services
        - The back ends are bought software that we are unable to modify
      cues: [application code, code change, middleware, modify]
      fails: [In the application with shared Redis counters, In memory in each instance]
      depends: [Dedicated rate limit service (Envoy ratelimit)]

- topic: Sandboxing untrusted code
  type: deployment_strategy
  asks:
    - How should we isolate untrusted code that runs on our platform?
    - Are containers enough, or do we need gVisor, microVMs or WebAssembly?
    - How can we run scripts written by customers or an AI agent without endangering everything else?
    - Sandbox for user-submitted code execution
    - Customers' JavaScript runs through eval in our main process and could read our environment variables. How do we contain it?
    - Our assistant writes Python and we execute it with subprocess on the API server. Where can it run safely?
    - One user's script looped for ever and used all the memory on a shared worker. How do we fence each one in?
    - People submit programs that we compile and run in plain Docker, and we worry about container escapes. What is safer?
    - We want tenants to write their own data transformations without reaching our file system or network. What should execute them?
  criteria:
    Isolation: How hard is it for hostile code to escape or reach other tenants?
    Compatibility: How many languages and libraries run unchanged?
    Start-up and density: How quickly and cheaply can each sandbox start?
    Operability: How little specialist work does it need?
  options:
    - name: Hardened containers (Docker with seccomp, nsjail)
      aliases: [Hardened containers, Docker containers, seccomp, nsjail, bubblewrap]
      what: Namespaces, resource limits and system call filters confine a process on the host's kernel.
      fits: The code is partly trusted and the team already runs containers.
      misfits: One kernel flaw lets hostile code reach the host and other tenants.
      hosting: self-hosted
    - name: MicroVMs (Firecracker or Kata)
      aliases: [Firecracker, Kata Containers, microVM, microVMs, Cloud Hypervisor]
      what: Each workload gets its own kernel in a minimal virtual machine.
      fits: Hostile tenants run arbitrary programs on shared hardware.
      misfits: Hosts need hardware virtualisation, and images, networking and pooling take real engineering.
      hosting: self-hosted
      licence: open-source
    - name: gVisor
      aliases: [runsc, GKE Sandbox]
      what: A kernel in user space handles a container's system calls in place of the host.
      fits: Ordinary images need stronger isolation without virtual machines.
      misfits: File and network operations are slower, and some system calls are unsupported.
      hosting: either
      vendor: Google
      licence: open-source
    - name: WebAssembly runtime (Wasmtime)
      aliases: [WebAssembly runtime, WebAssembly, Wasm, Wasmtime, WASI, Extism]
      what: Compiled modules run in confined memory with only the capabilities that the host grants.
      fits: Small plug-ins must start almost instantly inside our process.
      misfits: Users expect arbitrary packages, native extensions or a shell.
    - name: V8 isolates (isolated-vm or workerd)
      aliases: [JavaScript isolates, V8 isolates, isolated-vm, workerd]
      what: Each script runs in its own heap within a shared JavaScript engine.
      fits: Very many short scripts must run at low cost.
      misfits: Other languages are needed, and engine flaws call for a second layer of isolation.
    - name: Hosted sandbox service (E2B or Modal)
      aliases: [E2B, Modal Sandboxes, Daytona, Vercel Sandbox]
      what: A vendor starts disposable, isolated environments through an API.
      fits: The team wants strong isolation soon, away from its own network.
      misfits: Code and data may not leave our infrastructure, or sustained use makes it expensive.
      hosting: managed
    - name: Restricted expression language (CEL or Starlark)
      aliases: [Restricted expression language, CEL, Common Expression Language, Starlark, JSONLogic]
      what: Users write in a small language that has no access to files or networks.
      fits: Customers need only formulas, filters or rules.
      misfits: Users need general programs and libraries.
  must_haves:
    - says:
        - Untrusted code must not call the host kernel directly
        - Tenants may not share a kernel
        - Security has refused to accept namespaces and cgroups as the only boundary between tenants
        - Customer code is hostile and gets a kernel separate from the host's
      cues: [kernel, hypervisor, VM-level, namespaces, container escape, cgroups]
      fails: ['Hardened containers (Docker with seccomp, nsjail)']
      depends: [gVisor, WebAssembly runtime (Wasmtime), V8 isolates (isolated-vm or workerd)]
    - says:
        - Users can run any Linux program and install packages
        - It must support arbitrary languages and native binaries
        - We cannot restrict customers to one language or make them recompile
        - Jobs run pip install, native extensions and bash scripts
      cues: [any Linux, arbitrary, packages, binaries, shell, pip install, native extension, bash, recompile]
      fails: [WebAssembly runtime (Wasmtime), V8 isolates (isolated-vm or workerd), Restricted expression language (CEL or Starlark)]
      depends: [gVisor]
    - says:
        - A sandbox starts within a few milliseconds
        - Scripts run inline in a request with no cold start
        - We cannot wait for a machine to boot on each invocation
        - A fresh sandbox is created inside every web request, with no noticeable delay
      cues: [millisecond, cold start, inline, boot, start-up, startup]
      fails: [Hosted sandbox service (E2B or Modal)]
      depends: ['Hardened containers (Docker with seccomp, nsjail)', MicroVMs (Firecracker or Kata), gVisor]
    - says:
        - It must run on hosts without nested virtualisation
        - KVM is not available to us
        - We cannot get access to /dev/kvm on our nodes
        - Our workers are ordinary cloud VMs with no hardware virtualisation exposed
      cues: [nested virtuali, KVM, bare metal, hardware virtuali, VT-x]
      fails: [MicroVMs (Firecracker or Kata)]
    - says:
        - Workloads need every Linux system call at near-native speed
        - We cannot accept an emulated kernel that slows down disk-heavy builds
        - Customer jobs use io_uring and eBPF and expect a real Linux kernel
      cues: [system call, syscall, io_uring, eBPF, emulated, near-native]
      fails: [gVisor, WebAssembly runtime (Wasmtime), V8 isolates (isolated-vm or workerd), Restricted expression language (CEL or Starlark)]
      depends: ['Hardened containers (Docker with seccomp, nsjail)', Hosted sandbox service (E2B or Modal)]
    - says:
        - Customer code and data stay on our own machines
        - We may not send users' programs to another company to run
        - Execution happens on an isolated network with no internet access
      cues: [own machines, another company, air-gap, no internet, our infrastructure]
      fails: [Hosted sandbox service (E2B or Modal)]

- topic: Screening uploaded files
  type: security_approach
  asks:
    - How should we scan user uploads for malware?
    - People attach documents that others then open; how do we stop a harmful one getting through?
    - Do we run ClamAV or use the cloud's virus scanning on the bucket?
    - Quarantine and antivirus checks for file uploads
    - A colleague opened a customer's Word attachment and its macro infected their laptop. How do we catch those?
    - We only check the file extension, and somebody uploaded an executable renamed to .pdf. What should we check?
    - The penetration testers uploaded the EICAR test file and downloaded it again untouched. What do we add?
    - Strangers send us ZIP archives and spreadsheets that land in the bucket unchecked. How do we know they are safe to open?
    - A customer's security questionnaire asks whether attachments are checked for viruses, and they are not. What should we do?
  criteria:
    Detection: How well does it stop harmful content?
    Delay: How soon is an uploaded file usable?
    Confidentiality: How well does it keep files from other parties?
    Operability: How little work is it to run and keep current?
  options:
    - name: Quarantine and scan with ClamAV
      aliases: [ClamAV, clamd, self-hosted antivirus]
      what: Files wait in a holding area until our own scanner has checked them against signatures.
      fits: Scanning is required and files must stay on our infrastructure.
      misfits: It misses new malware, and needs memory and constant signature updates.
      hosting: self-hosted
      licence: open-source
    - name: Cloud storage malware scanning (GuardDuty or Defender)
      aliases: [The cloud's storage malware scanning, GuardDuty Malware Protection, Defender for Storage]
      what: The storage provider scans each new object and tags it with a verdict.
      fits: Uploads land in AWS or Azure storage and the team wants no scanner to run.
      misfits: Verdicts arrive after the upload, charges follow volume and not every provider offers it.
      hosting: managed
      licence: proprietary
    - name: Type checks and re-encoding only
      aliases: [file type allow-list, magic byte validation, image re-encoding]
      what: Only known formats within size limits are accepted, and media is decoded and written afresh.
      fits: Uploads are only pictures or other simple media.
      misfits: Office documents and archives are accepted, or auditors require a virus scan.
    - name: Third-party scanning API (MetaDefender or Cloudmersive)
      aliases: [Third-party scanning API, OPSWAT MetaDefender Cloud, Cloudmersive, VirusTotal Private Scanning]
      what: Files are sent to a specialist service, which often applies several engines.
      fits: Better detection is wanted without operating scanners.
      misfits: Confidential files go to another company, and size limits and fees apply.
      hosting: managed
      licence: proprietary
    - name: Content disarm and reconstruction (CDR)
      aliases: [Content disarm and reconstruction, CDR, file sanitisation, Glasswall, Dangerzone]
      what: Documents are rebuilt without macros, scripts or embedded objects.
      fits: Staff open documents from strangers and unknown malware is a real threat.
      misfits: Originals must be preserved, since rebuilding breaks signatures and active features.
  must_haves:
    - says:
        - Every file is scanned for viruses before use
        - Our auditors require antivirus scanning
        - Staff may not open an attachment until it has a clean verdict
        - Our customers' contracts demand an antivirus check on all uploads
      cues: [virus, antivirus, anti-virus, malware, clean verdict, infected]
      fails: [Type checks and re-encoding only]
      depends: [Content disarm and reconstruction (CDR)]
    - says:
        - Files are never sent to another company
        - Uploads must stay within our own accounts
        - Legal has refused to let client documents be submitted to an outside scanner
        - Uploads hold medical records and remain inside our own environment
      cues: [another company, third party, third-party, confidential, stay within, outside scanner, own environment, subprocessor]
      fails: [Third-party scanning API (MetaDefender or Cloudmersive)]
      depends: [Cloud storage malware scanning (GuardDuty or Defender), Content disarm and reconstruction (CDR)]
    - says:
        - Files are delivered exactly as uploaded
        - Digital signatures on documents must stay valid
        - We may not alter a single byte of submitted evidence
        - Signed PDFs and spreadsheets with macros have to come back intact
      cues: [exactly as, original, unmodified, digital signature, byte, intact, checksum, evidence]
      fails: [Type checks and re-encoding only, Content disarm and reconstruction (CDR)]
    - says:
        - There is no scanning server for us to maintain
        - We have nobody to run a scanner daemon and keep its signatures fresh
        - Virus definitions have to be kept up to date by somebody else
      cues: [daemon, definitions, scanning server, signature updates]
      fails: [Quarantine and scan with ClamAV]
      depends: [Content disarm and reconstruction (CDR)]
    - says:
        - Files are checked before they are written to storage
        - We may not let an unscanned file land in any bucket
        - The upload request itself has to reject a bad file, synchronously
      cues: [synchronous, before they are written, unscanned, upload request]
      fails: [Cloud storage malware scanning (GuardDuty or Defender)]
      depends: [Quarantine and scan with ClamAV]
    - says:
        - Scanning must work on a network with no internet access
        - We cannot call any online service from the site that receives the files
        - The system is air-gapped, and uploads are checked on site
      cues: [air-gap, no internet, offline, online service]
      fails: [Cloud storage malware scanning (GuardDuty or Defender), Third-party scanning API (MetaDefender or Cloudmersive)]
      depends: [Quarantine and scan with ClamAV, Content disarm and reconstruction (CDR)]

- topic: Access control for file downloads
  type: design_pattern
  asks:
    - How should we serve private user files securely?
    - Do downloads use presigned URLs or go through the application?
    - How do we make sure that only the right people can open an attachment's link?
    - Authorised delivery of uploaded content
    - Customers' contracts sit in a public S3 bucket, and one has turned up in search results. How should we serve them?
    - Changing the number in a download address shows somebody else's invoice. How should we hand out files?
    - People removed from a project can still open its attachments from old links. How do we make links expire?
    - Large downloads pass through our web workers just so we can check the login, and they tie everything up. What is the alternative?
    - Buyers forward the link to a paid download and anybody can fetch it. How do we restrict it?
  criteria:
    Access control: How precisely and promptly can access be granted and withdrawn?
    Server load: How little download traffic passes through our servers?
    Speed: How quickly do files reach distant users?
    Simplicity: How little must be built and configured?
  options:
    - name: Presigned URLs (S3 presigned URLs or SAS tokens)
      aliases: [Presigned storage URLs, presigned URLs, pre-signed URLs, SAS tokens]
      what: The application checks access and hands out a short-lived link to a private bucket.
      fits: Files are large or many and should bypass our servers.
      misfits: Anyone with the link can use it until expiry, and changing links cache poorly.
    - name: Stream through the application
      aliases: [proxy downloads, download endpoint]
      what: The application checks every request and relays the file's bytes itself.
      fits: Each download must be authorised, logged or watermarked.
      misfits: Large files tie up workers, and active content served from our origin can attack sessions.
    - name: CDN with signed URLs or cookies
      aliases: [CloudFront signed URLs, signed cookies, CDN token authentication]
      what: The edge checks a signature and serves cached files from a separate domain.
      fits: Many authorised people in many places fetch the same files.
      misfits: Signing keys need managing, and access is hard to withdraw before expiry.
    - name: Public bucket with unguessable names
      aliases: [public bucket, capability URLs, unguessable URLs]
      what: Files are open to anyone who knows their long random address.
      fits: The content is harmless, such as avatars, and links should last.
      misfits: A leaked link works for good, which is unacceptable for private documents.
      is_pitfall: true
    - name: Reverse proxy hand-off (X-Accel-Redirect or X-Sendfile)
      aliases: [Reverse proxy hand-off, X-Accel-Redirect, X-Sendfile]
      what: The application authorises the request and tells the web server which file to send.
      fits: We run our own proxy and want a check on each request without busy workers.
      misfits: The platform has no configurable proxy, and all bytes still cross our network.
  must_haves:
    - says:
        - A forwarded link must not give access
        - Permissions are checked on every download
        - We cannot have a URL that works for whoever it is pasted to
        - The user's session and permissions are checked each time a document is fetched
      cues: [forwarded, every download, leaked link, revok, pasted, anyone with the link, shared link]
      fails: [Presigned URLs (S3 presigned URLs or SAS tokens), Public bucket with unguessable names]
      depends: [CDN with signed URLs or cookies]
    - says:
        - File traffic must bypass our servers
        - Downloads may not consume our servers' bandwidth
        - Our app servers cannot carry multi-gigabyte downloads
        - Browsers fetch the bytes straight from storage or the edge
      cues: [bypass, bandwidth, offload, gigabyte, straight from storage, app servers]
      fails: [Stream through the application, Reverse proxy hand-off (X-Accel-Redirect or X-Sendfile)]
    - says:
        - No file is publicly readable
        - Storage buckets must block public access
        - Security has refused any bucket that is open to the world
        - Block Public Access is enforced on all our storage accounts
      cues: [public, private, anonymous, open to the world, world-readable, unauthenticated]
      fails: [Public bucket with unguessable names]
    - says:
        - Private files are never cached on an outside edge network
        - We may not leave copies of documents on CDN nodes abroad
        - Files are stored and served only from our home region
      cues: [cached, copies, abroad, home region, residency]
      fails: [CDN with signed URLs or cookies]
    - says:
        - Downloads are served from caches near users worldwide
        - We cannot make viewers on other continents fetch video from one region
        - Popular files have to be cached at the edge
      cues: [worldwide, continent, at the edge, near users]
      fails: [Presigned URLs (S3 presigned URLs or SAS tokens), Stream through the application, Reverse proxy hand-off (X-Accel-Redirect or X-Sendfile)]
      depends: [Public bucket with unguessable names]
