- topic: Cloud account and environment separation
  type: security_approach
  asks:
    - How should we structure cloud accounts, subscriptions or projects to separate environments?
    - How do we stop a mistake in development from damaging production?
    - Multi-account strategy and landing zone
    - Should staging and production share an account or a cluster?
    - Someone deleted the live database thinking it was the test one, as they sit side by side in the console. How do we separate them?
    - All teams share one AWS account, so nobody can explain the bill and experiments use up production's quotas. How should we split it?
    - Auditors found that developers' sandbox credentials can reach customer data. Where should the boundary between environments be?
    - Teams open their own subscriptions on company cards, with no common guardrails. How should we organise them?
    - A runaway job in the staging namespace starved live pods on the same nodes. How far apart should the two be?
  criteria:
    Isolation: How well does it contain a mistake or a breach?
    Cost visibility: How easily can spending be traced to its owner?
    Overhead: How little work are access, networking and baselines?
    Autonomy: How freely can teams work without affecting each other?
  options:
    - name: Account per environment
      aliases: [subscription per environment, project per environment, separate production account]
      what: Development, staging and production each have their own account, subscription or project.
      fits: A few teams need a firm boundary around production with modest administration.
      misfits: Many teams share production and collide over permissions, quotas and bills.
      can: [production isolation, separate quotas, separate bills]
    - name: Single account with tags and separate networks
      aliases: [single account, single subscription, VPC per environment, resource group per environment]
      what: All environments share one account, divided by networks, names and access policies.
      fits: A very small team is starting out and holds little sensitive data.
      misfits: One wrong policy or exhausted quota can affect production, and auditors expect more.
      can: [simple setup, easy sharing]
    - name: Landing zone with an account per workload
      aliases: [landing zone, Control Tower, AWS Organizations, account per team, subscription vending]
      what: Each workload gets an account for each environment, under central policies, logging and networking.
      fits: Many teams need autonomy within guardrails, and audits need clear boundaries.
      misfits: There is no platform team to automate and govern dozens of accounts.
      can: [production isolation, team isolation, central guardrails, separate bills]
    - name: Namespaces in a shared cluster
      aliases: [namespace per environment, shared cluster, vCluster]
      what: Environments share one Kubernetes cluster, divided by roles, quotas and network policies.
      fits: Many non-production environments must be cheap and quick to create.
      misfits: Production would share nodes, upgrades and failures with experiments.
      needs: [Kubernetes]
      can: [quick creation, shared capacity]
    - name: Cluster per environment
      aliases: [separate clusters, dedicated production cluster]
      what: Each environment has its own Kubernetes cluster, though they may share an account.
      fits: Cluster upgrades and add-ons must be rehearsed before production.
      misfits: Idle clusters cost too much, or cloud resources outside them need isolating too.
      needs: [Kubernetes]
      can: [runtime isolation, rehearsed upgrades]
  must_haves:
    - says:
        - Production must have a hard boundary from other environments
        - Development credentials must never reach production
        - A mistake or leaked key in development may not be able to touch live systems
        - Auditors require production to have its own permissions and quotas
      cues: [boundary, isolat, segregat, never reach, blast radius]
      fails: [Single account with tags and separate networks, Namespaces in a shared cluster]
      depends: [Cluster per environment]
    - says:
        - Each team must get its own bill
        - Costs must be attributed to teams without relying on tags
        - Finance will not accept costs estimated from tags
        - Every department's spending has to appear on a separate invoice
      cues: [bill, chargeback, attribut, cost allocation, invoice, cost centre, showback]
      depends: [Account per environment, Single account with tags and separate networks, Namespaces in a shared cluster, Cluster per environment]
    - says:
        - We are allowed only one cloud account
        - Everything must fit in a single subscription
        - Central IT has refused to create further accounts for us
        - Everything has to fit in the subscription that we were given
      cues: [only one, single subscription, single account, one account, further accounts, new accounts, one subscription]
      fails: [Account per environment, Landing zone with an account per workload]
    - says:
        - It must be manageable without a platform team
        - We cannot govern dozens of accounts
        - One part-time engineer looks after all our cloud set-up
      cues: [platform team, dozens of accounts, part-time, one engineer]
      fails: [Landing zone with an account per workload]

- topic: Disaster recovery and multi-region strategy
  type: deployment_strategy
  asks:
    - Which disaster recovery strategy meets our RTO and RPO?
    - What happens to the service if a whole data centre or region goes down?
    - Multi-region high availability and failover
    - Should we run active-active, keep a standby or rely on backups?
    - When us-east-1 went down we were offline for six hours and could only wait. What should we have ready next time?
    - A customer's questionnaire asks how fast we recover from losing a site and how much data we would lose. What should our plan be?
    - All we have is nightly snapshots in the same region, and nobody has tried rebuilding from them. Is that enough?
    - Sales promised 99.99 per cent availability, yet everything sits in one availability zone. How much redundancy do we need?
    - We pay for a full duplicate in a second region that has never served a request. Is there a cheaper way to survive an outage?
  criteria:
    Recovery time: How quickly is service restored after a disaster?
    Data safety: How little recent data can be lost?
    Cost: How little do we pay for capacity that is seldom used?
    Simplicity: How easy is it to build, rehearse and reason about?
  options:
    - name: Active-passive with a warm standby
      aliases: [active-passive, warm standby, hot standby, regional failover]
      what: A smaller running copy in a second region receives replicated data and takes over on failure.
      fits: Service must return within minutes, while writes stay in one region.
      misfits: A second stack costs too much, or failover is never rehearsed.
      can: [regional failover, single writer]
    - name: Active-active across regions
      aliases: [active-active, multi-site, multi-region active]
      what: Several regions serve traffic all the time and absorb each other's load.
      fits: Almost no downtime is tolerable, or users worldwide need low latency.
      misfits: The team cannot afford the cost or handle conflicting writes and cross-region latency.
      can: [regional failover, low global latency, near-zero downtime]
    - name: Backup and restore
      aliases: [cold standby, cross-region backups, restore from backup]
      what: Backups are kept in another region, where the system is rebuilt after a disaster.
      fits: Hours of downtime and some lost data are acceptable.
      misfits: Recovery must take minutes, or data written since the last backup is irreplaceable.
      can: [low cost, recovery from corruption]
    - name: Multi-zone in a single region
      aliases: [multi-AZ, zone redundancy, single region, availability zones]
      what: Instances and databases are spread over separate data centres within one region.
      fits: The likely failure is one data centre, and a rare regional outage is tolerable.
      misfits: Contracts or regulators require survival of a whole region's loss.
      can: [automatic failover, synchronous replication]
    - name: Pilot light
      what: Data is replicated to a second region, where compute stays off until it is needed.
      fits: Little data may be lost, but recovery can wait for servers to start.
      misfits: Recovery must be immediate, or capacity may be scarce during a regional outage.
      can: [regional failover, low standby cost]
    - name: Failover to a second cloud provider
      aliases: [multi-cloud, multi-cloud failover, cross-cloud standby]
      what: A copy of the system stands ready at a different provider.
      fits: Regulators or customers require survival of one provider's failure.
      misfits: Everything must be built twice, and proprietary managed services are given up.
      can: [regional failover, provider independence]
  must_haves:
    - says:
        - We must survive the loss of a whole region
        - A regional outage must not end the service
        - We cannot be offline because the provider loses one geographic location
        - The regulator requires a second site hundreds of kilometres away
      cues: [whole region, regional, region fail, entire region, region outage, second site, geographic]
      fails: [Multi-zone in a single region]
      depends: [Backup and restore]
    - says:
        - Service must be restored within minutes
        - Our RTO is a few minutes
        - We cannot be down for hours while systems are rebuilt
        - Contracts give us a quarter of an hour to be back online after a disaster
      cues: [within minutes, RTO, recovery time, back online, down for hours]
      fails: [Backup and restore]
      depends: [Pilot light, Multi-zone in a single region, Failover to a second cloud provider]
    - says:
        - No committed data may be lost
        - Our RPO is close to zero
        - We cannot lose the transactions made since last night's backup
        - Every confirmed payment has to survive a disaster
      cues: [RPO, data loss, be lost, recovery point, cannot lose, last backup]
      fails: [Backup and restore]
      depends: [Active-passive with a warm standby, Active-active across regions, Multi-zone in a single region, Pilot light, Failover to a second cloud provider]
    - says:
        - We cannot pay for a second running stack
        - There is no budget for duplicate infrastructure
        - Finance has refused to fund standby servers that do nothing
        - The budget covers one production environment only
      cues: [second running, duplicate, double, idle, standby servers, one production]
      fails: [Active-passive with a warm standby, Active-active across regions]
      depends: [Pilot light, Failover to a second cloud provider]
    - says:
        - All writes must go to one primary database
        - The application cannot resolve conflicting updates from two sites
        - Our database supports only a single writer
      cues: [one primary, single writer, conflict, multi-master]
      fails: []
      depends: [Active-active across regions]
    - says:
        - Data must stay in one region
        - We may not copy records to any other region
        - The only region in our country is the only place where data may be held
      cues: [in one region, other region, only region, leave the region]
      fails: [Active-passive with a warm standby, Active-active across regions, Pilot light]
      depends: [Backup and restore, Failover to a second cloud provider]
    - says:
        - Losing a region must cause no interruption at all
        - We cannot wait for a standby to be promoted
        - Both sites have to serve live traffic at all times
      cues: [no interruption, be promoted, both sites, zero RTO]
      fails: [Active-passive with a warm standby, Backup and restore, Multi-zone in a single region, Pilot light]
      depends: [Failover to a second cloud provider]

- topic: Autoscaling approach
  type: deployment_strategy
  asks:
    - Which autoscaling policy should set the number of instances?
    - We are overloaded at peak times and pay for idle servers at night; how should capacity follow demand?
    - Scaling strategy for services and workers
    - Should we scale on CPU, on queue length or on a schedule?
    - Someone adds servers by hand when the site slows down and forgets to remove them. What should decide how many we run?
    - The backlog reaches thousands of messages while worker CPU stays low, so no extra pods start. What should trigger them?
    - Traffic jumps at nine every morning and new instances arrive ten minutes too late. How do we get ahead of it?
    - Dozens of rarely used services keep two replicas running all weekend. Can they shrink to nothing until called?
    - Our HPA keeps flapping between three and thirty replicas. How should we be sizing the service?
  criteria:
    Responsiveness: How quickly does capacity arrive when demand rises?
    Cost: How little unused capacity do we pay for?
    Stability: How well does it avoid flapping and overloading what lies behind?
    Simplicity: How little tuning and tooling does it need?
  options:
    - name: Horizontal autoscaling on CPU or memory (HPA)
      aliases: [Horizontal autoscaling on CPU or memory, HPA, Horizontal Pod Autoscaler, target tracking, Auto Scaling group, horizontal scaling]
      what: Instances are added and removed to hold utilisation near a target.
      fits: Services are stateless and their load shows up as processor use.
      misfits: Work mostly waits on other systems, or spikes arrive faster than instances start.
      can: [scale out, scale in]
    - name: Event-driven scaling on queue depth (KEDA)
      aliases: [KEDA, queue-based scaling, custom metrics scaling]
      what: The number of workers follows the backlog or another measure of waiting work.
      fits: Consumers process queues whose volume comes in bursts.
      misfits: There is no good backlog measure, or more workers would only overload the database.
      can: [scale to zero, backlog tracking]
    - name: Fixed capacity with headroom
      aliases: [fixed capacity, manual scaling, static provisioning, overprovisioning]
      what: Enough instances for the peak run all the time and are reviewed by hand.
      fits: Load is steady or small, and predictability matters.
      misfits: Peaks are far above the average or cannot be foreseen.
      can: [predictable cost, no warm-up]
    - name: Scheduled or predictive scaling
      aliases: [scheduled scaling, predictive scaling, pre-warming]
      what: Capacity is raised ahead of demand, by calendar or forecast.
      fits: Load follows a daily pattern or known events, and instances start slowly.
      misfits: Surges come without warning.
      can: [capacity ahead of demand, off-hours savings]
    - name: Request-based scaling to zero (Knative)
      aliases: [Request-based scaling to zero, Knative, scale to zero, concurrency-based scaling, serverless scaling]
      what: The platform starts instances as concurrent requests arrive and stops them when idle.
      fits: Traffic is intermittent and the application starts quickly.
      misfits: Cold starts break the latency target, or instances hold state.
      can: [scale to zero, fast scale out]
    - name: Vertical scaling
      aliases: [VPA, Vertical Pod Autoscaler, scale up, bigger instances]
      what: The same instance is given more or less processor and memory.
      fits: The workload is stateful or cannot run as several copies.
      misfits: Resizing often needs a restart, and the largest machine sets a ceiling.
      can: [single-instance workloads, right-sizing]
  must_haves:
    - says:
        - It must absorb unpredictable spikes without anyone stepping in
        - Traffic surges without warning
        - We cannot know in advance when a rush will come
        - Traffic can jump tenfold without warning and capacity has to follow by itself
      cues: [unpredictable, spike, surge, burst, without warning, sudden, viral]
      fails: [Scheduled or predictive scaling, Vertical scaling]
      depends: [Fixed capacity with headroom, Horizontal autoscaling on CPU or memory (HPA)]
    - says:
        - It must scale to zero when idle
        - We pay nothing when there is no work
        - Finance will not pay for workers that have nothing to do
        - No instances should be left running overnight when nothing is happening
      cues: [to zero, idle, no work, no traffic]
      fails: [Horizontal autoscaling on CPU or memory (HPA), Fixed capacity with headroom, Vertical scaling]
      depends: [Scheduled or predictive scaling]
    - says:
        - Users must never wait for a cold start
        - An instance must always be warm
        - The first request of the morning may not be slower than the rest
        - At least one instance has to be ready to answer at all times
      cues: [cold start, cold-start, warm, first request, spin up]
      fails: [Request-based scaling to zero (Knative)]
      depends: [Event-driven scaling on queue depth (KEDA)]
    - says:
        - The application can only run as a single instance
        - We cannot run several copies
        - We cannot run two replicas side by side
        - The program keeps its state in memory in one process
      cues: [single instance, one instance, several copies, singleton, two replicas, one process]
      fails: [Horizontal autoscaling on CPU or memory (HPA), Event-driven scaling on queue depth (KEDA)]
      depends: [Request-based scaling to zero (Knative), Scheduled or predictive scaling]
    - says:
        - We must not pay for peak capacity all the time
        - Finance has refused to size the fleet for the busiest hour
        - Capacity has to shrink when demand falls
      cues: [peak capacity, busiest, over-provision, overprovision, shrink]
      fails: [Fixed capacity with headroom]
      depends: [Vertical scaling]
    - says:
        - Scaling must follow the backlog of waiting work
        - We cannot use processor load as the signal, since workers mostly wait on I/O
        - Workers have to be added when messages pile up
      cues: [backlog, queue depth, queue length, consumer lag, pile up]
      fails: [Horizontal autoscaling on CPU or memory (HPA), Fixed capacity with headroom, Scheduled or predictive scaling, Vertical scaling]
      depends: [Request-based scaling to zero (Knative)]

- topic: Load balancer, reverse proxy and ingress
  type: technology_selection
  asks:
    - Which reverse proxy or load balancer should sit in front of our services?
    - Which ingress controller should route outside traffic into the Kubernetes cluster?
    - What takes incoming web requests, handles HTTPS and passes them to the right server?
    - TLS termination and HTTP routing layer
    - Users hit the app directly on port 8080, and we are adding a second server. What goes in front?
    - Every new container means editing nginx.conf, running certbot and reloading by hand. What could pick up routes automatically?
    - Each Kubernetes service gets its own public IP and a bill to match. What can route by host name and path instead?
    - When one back end dies, round-robin DNS still sends a third of visitors to it. What should spread requests and check health?
    - We must replace ingress-nginx and need gRPC, WebSockets and sticky sessions at the front door. What do we pick?
  criteria:
    Routing: How well does it cover our protocols and routing rules?
    Automation: How well does it pick up new back ends and certificates by itself?
    Performance: How well does it hold up under our traffic?
    Operability: How little work is it to configure and keep available?
  options:
    - name: NGINX
      aliases: [NGINX Ingress Controller, NGINX Gateway Fabric, OpenResty]
      what: A web server and reverse proxy that is configured through files.
      fits: The team wants a familiar proxy that also caches and serves static files.
      misfits: Back ends change often, or active health checks are needed without the commercial edition.
      hosting: self-hosted
      vendor: F5
      licence: open-source
      can: [caching, static files, TCP proxying, rate limiting]
    - name: Traefik
      aliases: [Traefik Proxy]
      what: A proxy that discovers its routes from Docker, Kubernetes and other sources.
      fits: Containers come and go, and routes and certificates should follow automatically.
      misfits: Responses must be cached, or the proxy needs very fine tuning.
      hosting: self-hosted
      vendor: Traefik Labs
      licence: open-source
      can: [route discovery, automatic certificates, TCP proxying]
    - name: HAProxy
      aliases: [HAProxy Ingress]
      what: A dedicated TCP and HTTP load balancer with detailed health checks and traffic controls.
      fits: Connection counts are high and balancing needs precise control.
      misfits: The team wants static file serving, or routes with almost no configuration.
      hosting: self-hosted
      licence: open-source
      can: [TCP proxying, active health checks, rate limiting]
    - name: Envoy
      aliases: [Envoy Gateway, Contour, Istio ingress gateway]
      what: A proxy that a control plane configures at run time, with strong gRPC support.
      fits: The platform needs the Gateway API, traffic splitting and detailed telemetry.
      misfits: A simple site does not justify a control plane and verbose configuration.
      hosting: self-hosted
      vendor: CNCF
      licence: open-source
      can: [gRPC, traffic splitting, TCP proxying, dynamic configuration]
    - name: AWS Elastic Load Balancing (ALB, NLB)
      aliases: [ALB, NLB, ELB, Application Load Balancer, Network Load Balancer, AWS Load Balancer Controller]
      what: Managed HTTP and TCP load balancers that span availability zones.
      fits: The team is on AWS and wants certificates and availability handled for it.
      misfits: Requests need caching or custom logic at the proxy.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [managed certificates, TCP proxying, firewall integration]
    - name: Caddy
      what: A web server and proxy that obtains and renews certificates by default.
      fits: A small deployment needs HTTPS with a few lines of configuration.
      misfits: The team needs a mature Kubernetes controller, or features that only plugins provide.
      hosting: self-hosted
      licence: open-source
      can: [automatic certificates, static files]
    - name: Azure Application Gateway
      aliases: [Application Gateway for Containers, AGIC]
      what: A managed regional load balancer for web traffic, with an optional firewall.
      fits: The team is on Azure and wants routing and a firewall inside its virtual network.
      misfits: Traffic must be balanced across regions, or its standing cost outweighs a small workload.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [path routing, firewall integration]
    - name: Google Cloud Load Balancing
      aliases: [GCP load balancer, GKE Ingress, GKE Gateway]
      what: Managed load balancers that can serve several regions from one address.
      fits: The team is on Google Cloud and wants global routing with managed certificates.
      misfits: Routing changes must apply instantly, or the proxy must behave the same elsewhere.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [global routing, managed certificates, TCP proxying]
  must_haves:
    - says:
        - Certificates must be issued and renewed automatically
        - It must work with Let's Encrypt by itself
        - We cannot have another outage from a certificate that somebody forgot to renew
        - New domains have to get HTTPS with no manual step
      cues: [certificate, Let's Encrypt, ACME]
      depends: [NGINX, HAProxy, Envoy, Azure Application Gateway]
    - says:
        - It must balance UDP traffic
        - Our protocol runs over UDP
        - We cannot use a proxy that handles only HTTP and TCP
        - Game and voice packets have to be spread across the back ends
      cues: [UDP, datagram, DTLS, VoIP, RTP]
      fails: [Azure Application Gateway]
      depends: [HAProxy, Caddy]
    - says:
        - The proxy must cache responses
        - We need HTTP caching at the proxy
        - Repeated requests for the same page may not reach the application
        - The front tier has to keep copies of popular responses
      cues: [cache, caching, cached]
      fails: ['AWS Elastic Load Balancing (ALB, NLB)', Azure Application Gateway]
      depends: [Traefik, HAProxy, Envoy, Caddy, Google Cloud Load Balancing]
    - says:
        - It must serve static files from disk
        - The proxy also hosts our static assets
        - We will not run a separate web server for images and scripts
        - The same process has to deliver the front-end bundle from a directory
      cues: [static file, static asset, from disk, separate web server, from a directory]
      fails: [Traefik, HAProxy, Envoy, 'AWS Elastic Load Balancing (ALB, NLB)', Azure Application Gateway, Google Cloud Load Balancing]
    - says:
        - Routes must update by themselves as containers come and go
        - We cannot edit a file and reload the proxy for each new service
        - The proxy has to discover back ends from container labels
      cues: [reload, discover, labels, come and go]
      fails: []
      depends: [NGINX, HAProxy, Caddy]
    - says:
        - Active health checks must be included without a paid edition
        - We cannot let real requests be what finds a dead back end
        - The balancer has to probe each server and remove those that fail
      cues: [active health, probe, dead back end]
      fails: [NGINX]
    - says:
        - We must not have proxy servers to run
        - Nobody can patch and fail over a pair of load balancers
        - The provider has to operate and scale the entry point
      cues: [proxy servers, patch, keepalived, provider has to operate]
      fails: [NGINX, Traefik, HAProxy, Envoy, Caddy]

- topic: Content delivery network
  type: technology_selection
  asks:
    - Which CDN should cache and deliver our content?
    - Images and scripts load slowly for visitors on other continents; how do we serve them from nearer by?
    - Edge caching provider
    - What should take download and asset traffic off our origin servers?
    - Customers in Australia wait eight seconds for pictures and bundles from our server in London. What would speed that up?
    - Most of our bill is egress from the same videos and installers being fetched from the bucket. What should sit in front?
    - Whenever an article goes viral, our servers choke sending identical pages to everyone. What can absorb that?
    - Our edge cache takes minutes to purge, so visitors see stale pages, and the contract is ending. Who should we switch to?
    - One Varnish box serves all our assets and its uplink is saturated. Should someone else deliver them worldwide?
  criteria:
    Reach: How close is it to our users?
    Cache control: How precisely and quickly can we shape and purge the cache?
    Cost: How low is the bill for our traffic, including transfer from the origin?
    Protection: How well does it shield the origin from attacks?
  options:
    - name: Cloudflare
      aliases: [Cloudflare CDN]
      what: A global proxy that combines caching, DNS, attack protection and edge code.
      fits: The team wants caching and protection in front of any origin with little setup.
      misfits: DNS cannot move to it on the lower plans, or the controls needed require an enterprise contract.
      hosting: managed
      vendor: Cloudflare
      licence: proprietary
      can: [edge code, DDoS protection, purge by tag]
    - name: Amazon CloudFront
      aliases: [CloudFront]
      what: The AWS CDN, which connects privately to S3 buckets and load balancers.
      fits: Origins are on AWS and should share its permissions, billing and tooling.
      misfits: Origins are elsewhere, or configuration changes must take effect at once.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [edge code, signed URLs, DDoS protection]
    - name: Fastly
      what: A programmable CDN with near-immediate purging and streaming logs.
      fits: Pages or API responses change often and must still be cached.
      misfits: Only static files are served and nobody wants to learn its configuration.
      hosting: managed
      vendor: Fastly
      licence: proprietary
      can: [edge code, purge by tag, real-time logs]
    - name: Akamai
      what: A very widely distributed CDN with media delivery and security products.
      fits: A large organisation delivers heavy media traffic worldwide and wants contractual support.
      misfits: A small team wants self-service and no negotiated contract.
      hosting: managed
      vendor: Akamai
      licence: proprietary
      can: [edge code, media delivery, DDoS protection, purge by tag]
    - name: Azure Front Door
      aliases: [Front Door, Azure CDN]
      what: The Azure global entry point, with caching, routing and a firewall.
      fits: Origins are on Azure and need failover between regions as well as caching.
      misfits: Purges must be immediate, or its standing charge outweighs a small site.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [global routing, private origins, DDoS protection]
    - name: Google Cloud CDN
      aliases: [GCP CDN, Media CDN]
      what: Caching that is switched on at Google's global load balancer.
      fits: Traffic already enters through a Google Cloud load balancer.
      misfits: Origins are elsewhere, or much logic must run at the edge.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [signed URLs, global routing]
    - name: Bunny CDN
      aliases: [bunny.net, BunnyCDN]
      what: A European CDN with simple usage billing, storage and image processing.
      fits: Files and video must be delivered cheaply.
      misfits: The organisation needs extensive enterprise controls and certifications.
      hosting: managed
      vendor: bunny.net
      licence: proprietary
      can: [media delivery, signed URLs]
    - name: Own caching proxy with no CDN (Varnish)
      aliases: [no CDN, Varnish, nginx cache]
      what: A cache on the team's own servers answers repeated requests.
      fits: Users are in one region or on a private network.
      misfits: Users are far away, or floods of traffic would fill the origin's link.
      hosting: self-hosted
      licence: open-source
      can: [full control, immediate purge]
  must_haves:
    - says:
        - Content must be served from near users worldwide
        - We need low latency on every continent
        - Visitors in Asia cannot wait for files from a single European server
        - Our audience is spread around the world and needs nearby copies
      cues: [worldwide, global, continent, around the world, overseas]
      fails: [Own caching proxy with no CDN (Varnish)]
    - says:
        - It must absorb DDoS attacks
        - Floods of traffic must not reach our servers
        - We cannot let a botnet saturate our own link
        - Volumetric attacks have to be stopped before they reach the origin
      cues: [DDoS, denial of service, flood, botnet, volumetric]
      fails: [Own caching proxy with no CDN (Varnish)]
    - says:
        - Purges must take effect within seconds
        - Stale content must be invalidated immediately
        - A withdrawn article may not stay visible for minutes
        - Price changes have to replace cached pages everywhere almost at once
      cues: [purge, invalidat, stale]
      fails: [Azure Front Door]
      depends: [Amazon CloudFront, Google Cloud CDN]
    - says:
        - No third party may decrypt our traffic
        - TLS must terminate on our own servers
        - Security has refused to hand our TLS keys to an outside company
        - Requests have to stay encrypted until they reach our own systems
      cues: [decrypt, terminate, private key, TLS key, stay encrypted]
      fails: [Cloudflare, Fastly, Akamai, Bunny CDN]
      depends: [Amazon CloudFront, Azure Front Door, Google Cloud CDN]
    - says:
        - We must be able to sign up without a negotiated contract
        - We cannot commit to a yearly minimum spend
        - The service has to be self-service and paid for by use
      cues: [negotiated, minimum spend, self-service, sales team, annual contract]
      fails: [Akamai]
    - says:
        - Our DNS must stay with its present provider
        - We may not change the domain's name servers
        - The CDN has to work through a CNAME alone
      cues: [name server, nameserver, CNAME, our DNS]
      fails: []
      depends: [Cloudflare]

- topic: DNS hosting
  type: technology_selection
  asks:
    - Which provider should host our authoritative DNS zones?
    - Where do we keep the records that point our domain names at our servers?
    - DNS management and name servers
    - Should we move our domains' records away from the registrar?
    - Our A, CNAME and MX records are edited by hand in GoDaddy under the founder's login. Where should they be kept?
    - Two ageing BIND servers answer for our domains, and a zone file typo took out web and email. Who should run this?
    - We need an API for TXT records and an alias at the apex, and our registrar offers neither. Where do we go?
    - Our name servers were attacked and nobody could resolve the site, although it was healthy. Who should serve our zones?
    - Forty domains are scattered across five control panels, some without DNSSEC. Where do we bring their records together?
  criteria:
    Availability: How unlikely is it to stop answering queries?
    Automation: How well can records be managed from code?
    Traffic steering: How well can it route by health, location or weight?
    Integration: How well does it work with our cloud and CDN?
  options:
    - name: Amazon Route 53
      aliases: [Route 53, Route53]
      what: The AWS DNS service, with alias records, health checks and private zones.
      fits: Records point at AWS resources and are managed with them.
      misfits: The organisation has no other use for AWS, or needs standard zone transfers.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [health-based failover, private zones, DNSSEC]
    - name: Cloudflare DNS
      aliases: [Cloudflare]
      what: Anycast DNS that can also send traffic through Cloudflare's proxy.
      fits: Public zones should be independent of any one cloud, or the site uses Cloudflare already.
      misfits: Zones are private to a cloud network, or delegated subdomains are needed on lower plans.
      hosting: managed
      vendor: Cloudflare
      licence: proprietary
      can: [DNSSEC, apex aliases, DDoS protection]
    - name: The registrar's DNS
      aliases: [registrar DNS, GoDaddy, Namecheap, Gandi]
      what: Records stay on the name servers that came with the domain.
      fits: There are few records and they seldom change.
      misfits: The team needs dependable automation, access control or failover.
      hosting: managed
      can: [no setup, basic records]
    - name: Azure DNS
      aliases: [Azure Private DNS]
      what: Public and private zones that are managed as Azure resources.
      fits: The team is on Azure and wants its roles and templates to cover DNS.
      misfits: Routing by health or location is needed without adding Traffic Manager.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [private zones, apex aliases]
    - name: Google Cloud DNS
      aliases: [GCP DNS]
      what: Public and private zones that are managed within a Google Cloud project.
      fits: The team is on Google Cloud and manages records with its other resources.
      misfits: The organisation has no other use for Google Cloud.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [private zones, routing policies, DNSSEC]
    - name: Specialist DNS provider (NS1, UltraDNS)
      aliases: [NS1, UltraDNS, DNS Made Easy]
      what: A dedicated provider offers traffic steering and secondary DNS.
      fits: Traffic is steered between clouds or CDNs, or a second DNS provider is required.
      misfits: Ordinary records do not justify another contract.
      hosting: managed
      licence: proprietary
      can: [health-based failover, secondary DNS, DNSSEC]
    - name: Own name servers (BIND, PowerDNS)
      aliases: [BIND, PowerDNS, Knot DNS, self-hosted DNS]
      what: The team runs authoritative DNS software on its own machines.
      fits: Zones are internal or disconnected, or must stay under the organisation's control.
      misfits: Nobody can keep public name servers redundant and safe from attack.
      hosting: self-hosted
      licence: open-source
      can: [private zones, zone transfers, DNSSEC]
  must_haves:
    - says:
        - DNS must fail over on health checks
        - Queries must be routed by location or latency
        - We cannot edit records by hand when a site goes down
        - Lookups have to steer users away from an unhealthy endpoint by themselves
      cues: [fail over, failover, health check, geo, latency, unhealthy]
      fails: [The registrar's DNS]
      depends: [Cloudflare DNS, Azure DNS, 'Own name servers (BIND, PowerDNS)']
    - says:
        - We need private zones for internal names
        - Internal records must not resolve publicly
        - Host names of our back-office systems may not be visible on the internet
        - Some names have to resolve only inside our network
      cues: [private zone, internal, split-horizon, split DNS, inside our network]
      fails: [The registrar's DNS]
      depends: [Cloudflare DNS, 'Specialist DNS provider (NS1, UltraDNS)']
    - says:
        - Records must be managed through an API
        - Zones must be defined as code
        - Nobody may change records by clicking in a web console
        - Our pipeline has to create and delete entries by itself
      cues: [API, as code, Terraform, automat, external-dns, pipeline]
      depends: [The registrar's DNS]
    - says:
        - It must support zone transfers to a secondary provider
        - We need AXFR
        - We cannot depend on one company to answer for our domain
        - A second set of name servers has to replicate the zone by the standard protocol
      cues: [zone transfer, AXFR, secondary, IXFR, hidden primary]
      fails: [Amazon Route 53, Azure DNS, Google Cloud DNS]
      depends: [Cloudflare DNS, The registrar's DNS]
    - says:
        - We must not have name servers to operate
        - Nobody can keep public DNS servers patched and redundant
        - A provider has to answer for our domain with an uptime guarantee
      cues: [to operate, patched, uptime, anycast]
      fails: ['Own name servers (BIND, PowerDNS)']
      depends: [The registrar's DNS]
    - says:
        - It must host a delegated subdomain on its own
        - Corporate IT has refused to move the parent domain
        - We control only one subdomain of the company's zone
      cues: [subdomain, delegat, parent domain]
      fails: [The registrar's DNS]
      depends: [Cloudflare DNS]

- topic: Service mesh
  type: technology_selection
  asks:
    - Do we need a service mesh, and which one?
    - How do we get encryption, retries and metrics on all calls between services without changing each one?
    - Service mesh for east-west traffic
    - Should we adopt Istio, Linkerd or no sidecars at all?
    - Auditors want mutual TLS between all pods, and our services are written in five languages. How do we add it everywhere?
    - Each team codes its own timeouts and circuit breakers for internal calls, all differently. Could the platform do that for them?
    - Envoy sidecars use more memory than our applications and every Istio upgrade hurts. Is there something lighter?
    - Any pod can call any other, and we cannot see or restrict who talks to whom by identity. What layer should we add?
    - Long-lived gRPC connections between services pile onto one pod, and we want per-request balancing and traffic splitting inside the cluster. What provides that?
  criteria:
    Security: How well does it identify, encrypt and authorise calls?
    Traffic control: How well does it split, retry and limit traffic?
    Overhead: How little latency and memory does it add?
    Operability: How easy is it to upgrade and debug?
  options:
    - name: Istio
      aliases: [Istio ambient, Cloud Service Mesh, OpenShift Service Mesh]
      what: A mesh that applies routing and security policy through sidecars or shared node proxies.
      fits: A platform team needs rich traffic rules and authorisation across many services or clusters.
      misfits: The team is small and cannot absorb its concepts, upgrades and resource use.
      hosting: either
      vendor: CNCF
      licence: open-source
      needs: [Kubernetes]
      can: [mutual TLS, traffic splitting, authorisation policy, multi-cluster]
    - name: Linkerd
      aliases: [Buoyant Enterprise for Linkerd]
      what: A mesh with a small purpose-built sidecar and mutual TLS by default.
      fits: The team wants encryption, retries and metrics with little configuration.
      misfits: Proxies need custom extensions, or stable builds are needed without a vendor agreement.
      hosting: self-hosted
      vendor: Buoyant
      needs: [Kubernetes]
      can: [mutual TLS, traffic splitting, request metrics]
    - name: No mesh, with libraries and network policies
      aliases: [no mesh, no service mesh, client libraries]
      what: Services handle TLS and retries themselves, and network rules limit who may connect.
      fits: There are few services, in one or two languages.
      misfits: Many services in different languages need the same security and telemetry.
      can: [no proxies, simple debugging]
    - name: Cilium
      aliases: [Cilium Service Mesh, eBPF mesh]
      what: The cluster's network layer enforces policy in the kernel, with one proxy for each node.
      fits: Cilium is already the network plugin and sidecars are unwelcome.
      misfits: The network plugin cannot be changed, or mature mutual TLS for each workload is required.
      hosting: self-hosted
      vendor: CNCF
      licence: open-source
      needs: [Kubernetes]
      can: [network policy, transparent encryption, flow visibility]
    - name: Consul service mesh
      aliases: [Consul, Consul Connect]
      what: A mesh of Envoy proxies that is built on the Consul service registry.
      fits: Services span virtual machines, Nomad and Kubernetes.
      misfits: Everything is on Kubernetes, so Consul servers are just more to run.
      hosting: self-hosted
      vendor: HashiCorp
      licence: source-available
      can: [mutual TLS, virtual machines, multi-datacentre]
    - name: Amazon VPC Lattice
      aliases: [VPC Lattice]
      what: An AWS network service that routes and authorises calls between services across accounts.
      fits: Containers, instances and functions on AWS must call each other under IAM policies.
      misfits: Services run elsewhere, or need retries and circuit breaking from the network.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [IAM authorisation, weighted routing, cross-account calls]
  must_haves:
    - says:
        - All calls must use mutual TLS without application changes
        - We need automatic mTLS between services
        - We cannot modify each service to handle certificates
        - Auditors require all internal traffic to be encrypted and authenticated by the platform
      cues: [mutual TLS, mTLS, without application changes, encrypted, workload identity]
      fails: ['No mesh, with libraries and network policies', Amazon VPC Lattice]
      depends: [Cilium]
    - says:
        - We cannot add a sidecar to every pod
        - It must be sidecarless
        - We cannot spare the memory for an extra container beside each workload
        - Pods have to run with nothing injected into them
      cues: [sidecar, proxy per pod, per-pod, inject, extra container]
      fails: [Linkerd, Consul service mesh]
      depends: [Istio]
    - says:
        - It must include services on virtual machines
        - Some workloads run outside Kubernetes
        - We cannot leave out the systems that are not in the cluster
        - Half of our services run on ordinary servers
      cues: [virtual machine, VM, outside Kubernetes, bare metal]
      depends: [Istio, Linkerd, Cilium]
    - says:
        - Traffic must be split by weight between versions
        - We need canary routing between services
        - A new version may not receive all requests at once
        - We have to send five per cent of calls to the new build
      cues: [split, weight, canary]
      depends: ['No mesh, with libraries and network policies', Cilium]
    - says:
        - We must not have a mesh control plane to operate
        - Nobody can debug and upgrade another networking layer
        - We have a handful of services and no platform team
      cues: [control plane, platform team, networking layer]
      fails: [Istio, Linkerd, Consul service mesh]
      depends: [Cilium]
    - says:
        - The cluster's network plugin must stay as it is
        - We may not replace the CNI
        - It has to work on top of the pod network that our provider supplies
      cues: [CNI, network plugin, pod network]
      fails: [Cilium]

- topic: Service discovery
  type: integration_pattern
  asks:
    - Which service discovery mechanism should our services use?
    - Addresses change with every deploy, so how does one service find another?
    - Service registry and name resolution
    - Should callers look instances up in a registry or use DNS names?
    - IP addresses of other services are hard-coded in properties files, and replacing a machine breaks its callers. How should they find each other?
    - We copy an /etc/hosts file to every server whenever something moves. What should replace it?
    - We still run Eureka although everything has moved to Kubernetes. Do we need it to locate instances?
    - Containers come up on random ports and callers keep trying ones that have gone. How do they learn which are alive?
    - Half our services are on VMs and half in a cluster. How does one look up another by name?
  criteria:
    Freshness: How quickly do callers stop using dead instances?
    Reach: How well does it span our platforms and networks?
    Client simplicity: How little must each application do?
    Operability: How little extra infrastructure does it need?
  options:
    - name: Kubernetes Services and DNS
      aliases: [Kubernetes DNS, Kubernetes Services, CoreDNS, ClusterIP]
      what: The cluster gives each service a stable name that leads to its ready pods.
      fits: All callers and services run in one cluster.
      misfits: Services also live on virtual machines or in other clusters.
      licence: open-source
      needs: [Kubernetes]
      can: [health-aware routing, automatic registration]
    - name: Service registry (Consul)
      aliases: [Consul, etcd, ZooKeeper]
      what: Instances are registered in a replicated catalogue that checks their health and answers lookups.
      fits: Services span virtual machines, containers and data centres.
      misfits: The platform already provides discovery, and a quorum of servers is more to run.
      hosting: self-hosted
      can: [health checks, multi-datacentre, DNS interface]
    - name: Client-side discovery (Eureka)
      aliases: [Eureka, Spring Cloud Netflix, Nacos]
      what: A library in each caller fetches the list of instances and chooses between them.
      fits: Services are mostly Spring applications outside an orchestrator.
      misfits: Services use many languages, each of which needs a client.
      hosting: self-hosted
      licence: open-source
      can: [client-side balancing, automatic registration]
    - name: Internal load balancers with DNS names
      aliases: [server-side discovery, internal load balancer, private DNS]
      what: Each service sits behind a load balancer whose name never changes.
      fits: There are a modest number of services and callers should stay simple.
      misfits: Hundreds of services make the balancers costly, or the extra hop matters.
      can: [health-aware routing, any client]
    - name: Static addresses in configuration
      aliases: [static configuration, hard-coded addresses, environment variables]
      what: Each caller is given the addresses that it needs when it is deployed.
      fits: A few services run on hosts that rarely change.
      misfits: Instances scale or move automatically.
      can: [no infrastructure, any client]
    - name: AWS Cloud Map
      aliases: [Cloud Map, ECS Service Connect, ECS service discovery]
      what: A managed registry that ECS keeps up to date and callers query by DNS or API.
      fits: Services run on ECS and should call each other without load balancers.
      misfits: Callers are outside AWS, or cache DNS answers for too long.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [automatic registration, DNS interface]
  must_haves:
    - says:
        - New instances must be found automatically
        - Unhealthy instances must be removed without manual steps
        - We cannot edit address lists whenever a server is replaced
        - Instances come and go all day and their IP addresses keep changing
      cues: [automatic, unhealthy, dynamic, autoscal, come and go, keep changing]
      fails: [Static addresses in configuration]
    - says:
        - Applications must not need a discovery library
        - It must work from any language
        - We cannot add a registry client to every code base
        - Services are written in five languages and have to find each other by plain host name
      cues: [library, any language, polyglot, language-agnostic, SDK, registry client]
      fails: [Client-side discovery (Eureka)]
    - says:
        - It must cover both virtual machines and containers
        - Services run in several data centres
        - We cannot leave out the systems that are not in the cluster
        - Legacy servers and pods have to look each other up in the same way
      cues: [virtual machine, VM, data centre, datacenter, hybrid]
      depends: [Kubernetes Services and DNS, AWS Cloud Map]
    - says:
        - We will not run a separate registry
        - Discovery must need no extra servers
        - Nobody can look after another quorum of servers
        - Discovery has to come with the platform that we already have
      cues: [separate registry, extra servers, additional infrastructure, quorum, another cluster]
      fails: [Service registry (Consul), Client-side discovery (Eureka)]
    - says:
        - It must work where there is no cluster at all
        - We cannot move our services into an orchestrator
        - Everything runs directly on plain servers
      cues: [no cluster, orchestrator, plain servers, bare metal]
      fails: [Kubernetes Services and DNS]
    - says:
        - Callers must connect straight to an instance
        - We cannot afford an extra proxy hop on each call
        - Clients need the full list of instances to choose one themselves
      cues: [hop, straight to, list of instances, client-side]
      fails: [Internal load balancers with DNS names]
      depends: [Kubernetes Services and DNS]

- topic: Private network connectivity
  type: integration_pattern
  asks:
    - How should we connect our VPCs, virtual networks and on-premises sites privately?
    - Servers in one network must reach a database in another without being exposed to the internet; how?
    - Hybrid and cross-account network topology
    - Should we use peering, a transit gateway, a VPN or a dedicated line?
    - We have fifteen VPCs with a tangle of peerings and route tables nobody understands. How should they be joined?
    - Our cloud app reaches the ERP in our server room through an open firewall port and an IP allow list. What is the proper link?
    - The IPsec tunnel to the data centre drops and is too slow for nightly transfers. What should replace it?
    - A customer wants to call our service from their VPC without crossing the internet, and our CIDR ranges overlap. How do we connect?
    - Machines in two clouds and several offices, some behind NAT, talk through autossh tunnels. How do we put them on one network?
  criteria:
    Exposure: How narrowly does it limit what each side can reach?
    Performance: How high and steady are its bandwidth and latency?
    Growth: How well does it cope as more networks join?
    Cost: How low are its standing and data charges?
  options:
    - name: VPC peering
      aliases: [VNet peering, network peering]
      what: Two cloud networks route directly to each other.
      fits: A few networks in one cloud exchange much traffic.
      misfits: Address ranges overlap, or there are many networks, since peering is not transitive.
      can: [low latency, low cost]
    - name: Hub and spoke (Transit Gateway, Virtual WAN)
      aliases: [Transit Gateway, Virtual WAN, Network Connectivity Center, hub-and-spoke, Cloud WAN]
      what: Every network attaches to a central router that decides which may talk.
      fits: Many networks and sites need central routing and inspection.
      misfits: There are only two or three networks, or charges for data through the hub are too high.
      can: [transitive routing, central inspection]
    - name: Site-to-site VPN
      aliases: [IPsec VPN, IPsec tunnel, VPN gateway, Cloud VPN]
      what: Encrypted tunnels join networks across the internet.
      fits: An office, data centre or second cloud must be connected quickly at moderate bandwidth.
      misfits: Traffic is heavy or needs steady latency.
      can: [encryption, on-premises links, cross-cloud links]
    - name: Private endpoints (PrivateLink)
      aliases: [PrivateLink, Private Link, Private Service Connect, VPC endpoints]
      what: One service appears at a private address in the consumer's network, without joining the networks.
      fits: A single service is offered to other accounts or customers, even with overlapping addresses.
      misfits: Many services must talk in both directions.
      can: [overlapping addresses, one-way access]
    - name: Dedicated line (Direct Connect, ExpressRoute)
      aliases: [Direct Connect, ExpressRoute, Cloud Interconnect, leased line, MPLS]
      what: A private circuit joins the organisation's site to the cloud provider.
      fits: Heavy, sustained traffic from a data centre needs predictable latency.
      misfits: The link is needed soon or cheaply, since circuits take weeks and need a backup.
      can: [steady latency, high bandwidth, on-premises links]
    - name: Overlay mesh VPN (Tailscale, WireGuard)
      aliases: [Tailscale, WireGuard, ZeroTier, NetBird]
      what: Software on hosts builds encrypted links between them over any network.
      fits: Machines are scattered across clouds, offices and devices behind NAT.
      misfits: Agents cannot be installed, or the network team requires central inspection.
      can: [encryption, NAT traversal, cross-cloud links]
  must_haves:
    - says:
        - It must work with overlapping address ranges
        - Both networks use the same CIDR
        - We cannot renumber either network
        - Both sides use the same private IP block
      cues: [overlap, same CIDR, conflicting address, renumber, re-IP, IP block]
      fails: [VPC peering]
      depends: ['Hub and spoke (Transit Gateway, Virtual WAN)', Site-to-site VPN, 'Dedicated line (Direct Connect, ExpressRoute)', 'Overlay mesh VPN (Tailscale, WireGuard)']
    - says:
        - Traffic must never cross the public internet
        - Packets must stay on private links
        - The regulator has refused internet tunnels, even encrypted ones
        - Packets have to stay on private circuits or the provider's backbone
      cues: [public internet, over the internet, private links, backbone, private circuit]
      fails: [Site-to-site VPN, 'Overlay mesh VPN (Tailscale, WireGuard)']
    - says:
        - It must reach our data centre
        - The office network must be connected too
        - We cannot leave out the servers in our own building
        - Cloud workloads have to call the mainframe at headquarters
      cues: [data centre, data center, datacenter, office, headquarters, mainframe, branch site]
      fails: [VPC peering]
      depends: [Private endpoints (PrivateLink)]
    - says:
        - Routing must be transitive through a central firewall
        - All traffic between networks must be inspected
        - Security does not allow networks to talk to each other directly
        - All traffic between networks has to pass one checkpoint where it is filtered
      cues: [transitive, inspect, central firewall]
      fails: [VPC peering, 'Overlay mesh VPN (Tailscale, WireGuard)']
      depends: [Private endpoints (PrivateLink), Site-to-site VPN, 'Dedicated line (Direct Connect, ExpressRoute)']
    - says:
        - Only one service may be exposed, never the whole network
        - The customer has refused to route between its network and ours
        - Connections have to go one way to a single endpoint
      cues: [one service, whole network, one way, single endpoint]
      fails: [VPC peering, 'Hub and spoke (Transit Gateway, Virtual WAN)']
      depends: [Site-to-site VPN, 'Dedicated line (Direct Connect, ExpressRoute)', 'Overlay mesh VPN (Tailscale, WireGuard)']
    - says:
        - Every host must be able to reach the other network in both directions
        - We cannot publish each service one by one
        - Hundreds of systems on both sides open connections to each other
      cues: [both directions, bidirectional, one by one, any-to-any]
      fails: [Private endpoints (PrivateLink)]
    - says:
        - The link must be working within days
        - We cannot wait months for a carrier to install a circuit
        - The connection has to be set up this week with the equipment that we have
      cues: [within days, lead time, carrier, this week]
      fails: ['Dedicated line (Direct Connect, ExpressRoute)']
