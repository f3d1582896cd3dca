- topic: Compute model
  type: deployment_strategy
  asks:
    - Should the application run on containers, serverless functions or virtual machines?
    - Where do we run our back end once it leaves our laptops?
    - Hosting platform for the application
    - How should we host and deploy our API in production?
    - The whole back end runs in a tmux session on one rented box that nobody dares reboot. What should it run on instead?
    - Our Heroku bill has tripled as we added dynos, but nobody here wants to look after servers. Where should the app live?
    - The API sits idle most of the day, yet we pay for machines around the clock. Is there a better way to run it?
    - We went all in on functions and now fight cold starts, time limits and dropped WebSockets. What kind of hosting suits us?
    - The prototype works and three developers with no operations experience must put it online next month. What do we run it on?
  criteria:
    Operability: How little patching and platform work does it leave to us?
    Cost: How well does the bill suit our pattern of traffic?
    Workload fit: How well does it suit our run times, connections and hardware needs?
    Portability: How easily could the application move elsewhere?
  options:
    - name: Managed containers (Fargate, Cloud Run)
      aliases: [serverless containers, Fargate, ECS, Cloud Run, Azure Container Apps, containers as a service]
      what: The provider runs and scales container images, with no hosts or cluster to maintain.
      fits: Ordinary web services and workers need to scale, and nobody wants to run a platform.
      misfits: Workloads need privileged access to the host, or steady load makes reserved machines much cheaper.
      hosting: managed
      can: [autoscaling, rolling deploys, any language]
    - name: Kubernetes
      aliases: [K8s, EKS, AKS, GKE, OpenShift]
      what: A cluster schedules containers across machines and keeps them in the declared state.
      fits: Many services and teams share a platform, and somebody has time to look after it.
      misfits: A small team with a few services would spend more on the cluster than on the product.
      hosting: either
      vendor: CNCF
      licence: open-source
      can: [autoscaling, self-healing, GPUs, portability]
    - name: Serverless functions (Lambda, Azure Functions)
      aliases: [Serverless functions, FaaS, Lambda, Azure Functions, Cloud Functions, Cloudflare Workers]
      what: The provider starts code for each request or event, and bills for the time used.
      fits: Work is short and event-driven, and traffic is bursty or often absent.
      misfits: Requests run long, connections stay open, or cold starts would break the latency target.
      hosting: managed
      can: [scale to zero, event triggers, autoscaling]
    - name: Virtual machines
      aliases: [VMs, VM, EC2, VPS, Compute Engine, IaaS]
      what: The application runs on virtual servers whose operating system the team looks after.
      fits: Load is steady, or the software needs control of the operating system and local disks.
      misfits: Nobody has time to patch servers and to build deployment and scaling by hand.
      hosting: either
      can: [root access, GPUs, local disks]
    - name: Platform as a service (Heroku, Render, Fly.io)
      aliases: [PaaS, Heroku, Render, Fly.io, Railway, App Service, Elastic Beanstalk]
      what: A platform builds the application from its repository and runs it, with routing and certificates included.
      fits: A small team wants a conventional web application live with almost no infrastructure work.
      misfits: The bill climbs with scale, and networking and compliance controls are limited to what the platform offers.
      hosting: managed
      can: [deploy from Git, managed certificates, add-on databases]
    - name: Bare-metal servers
      aliases: [bare metal, dedicated servers, physical servers, colocation]
      what: The application runs directly on owned or rented physical machines.
      fits: Load is heavy and predictable, or needs particular hardware and consistent performance.
      misfits: Demand swings quickly, or nobody can plan capacity and handle hardware failures.
      hosting: self-hosted
      can: [root access, GPUs, dedicated hardware]
  must_haves:
    - says:
        - We must not have servers to patch
        - Nobody is available to maintain operating systems
        - We cannot take on OS upgrades and security fixes for a fleet of machines
        - There is no system administrator, so the provider has to look after the hosts
      cues: [patch, no servers, manage servers, operating system, no ops, sysadmin, system administrator, OS upgrade]
      fails: [Virtual machines, Bare-metal servers]
      depends: [Kubernetes]
    - says:
        - It must scale to zero when idle
        - We pay nothing for compute when there is no traffic
        - Finance will not pay for capacity that sits unused overnight
        - The bill has to be close to nothing when nobody is using the service
      cues: [to zero, idle, no traffic, pay per use]
      fails: [Virtual machines, Bare-metal servers]
      depends: [Kubernetes, 'Managed containers (Fargate, Cloud Run)', 'Platform as a service (Heroku, Render, Fly.io)']
    - says:
        - Processes must be able to run for hours
        - The service holds long-lived connections open
        - We cannot have work killed by a fifteen-minute execution limit
        - Clients keep a socket open to the same process all day
      cues: [long-running, long-lived, for hours, websocket, persistent connection, execution limit, time limit]
      fails: ['Serverless functions (Lambda, Azure Functions)']
      depends: ['Managed containers (Fargate, Cloud Run)']
    - says:
        - The workload needs GPUs
        - We must run CUDA code
        - We cannot run inference on CPUs alone
        - The model has to run on NVIDIA graphics cards
      cues: [GPU, CUDA, accelerator, NVIDIA, graphics card]
      fails: ['Serverless functions (Lambda, Azure Functions)']
      depends: ['Managed containers (Fargate, Cloud Run)', 'Platform as a service (Heroku, Render, Fly.io)']
    - says:
        - We need root access to the host
        - The software loads its own kernel modules
        - We cannot use a sandbox that hides the underlying machine
        - We load our own drivers and tune sysctl settings on the host
      cues: [root access, kernel, privileged, sysctl, eBPF, drivers]
      fails: ['Serverless functions (Lambda, Azure Functions)', 'Managed containers (Fargate, Cloud Run)', 'Platform as a service (Heroku, Render, Fly.io)']
    - says:
        - We must not have a cluster to operate
        - Nobody on the team can administer or upgrade a cluster
        - We have no platform team and no orchestration experience
      cues: [a cluster, platform team, platform engineer, orchestration experience]
      fails: [Kubernetes]
    - says:
        - Requests must never wait for a cold start
        - We cannot accept a slow first response after a quiet spell
        - Instances have to be warm at all times to meet the latency target
      cues: [cold start, cold-start, warm, first response]
      fails: []
      depends: ['Serverless functions (Lambda, Azure Functions)', 'Managed containers (Fargate, Cloud Run)']
    - says:
        - The application cannot be containerised or repackaged
        - The supplier supports its software only when installed on a full operating system
        - The legacy application has to move unchanged, installer and all
      cues: [be containeri, repackag, lift and shift, lift-and-shift, installer]
      fails: ['Managed containers (Fargate, Cloud Run)', Kubernetes, 'Serverless functions (Lambda, Azure Functions)', 'Platform as a service (Heroku, Render, Fly.io)']

- topic: Compute service on AWS
  type: deployment_strategy
  asks:
    - Which AWS compute service should run our containers and web services?
    - Should we use ECS, EKS, Lambda or EC2?
    - We have a Docker image and an Amazon account, so where do we run it?
    - Application hosting on AWS
    - We SSH into hand-built EC2 boxes and run docker pull for every release. What should Amazon run this on for us?
    - Our Lambda API keeps hitting timeouts and cold starts annoy users. Where else in AWS could it live?
    - Elastic Beanstalk platform updates keep breaking our web app. What should we move to within AWS?
    - The database is in RDS and the images are in ECR, but nobody wants to patch hosts. What runs the services?
    - We pay for an EKS cluster to host three small services and dread every upgrade. Is something else on AWS a better fit?
  criteria:
    Operability: How little patching and cluster work does it leave to us?
    Cost: How well does the bill suit our pattern of traffic?
    Control: How much say do we have over hosts, networking and scheduling?
    Team fit: How well does it match the skills that we have?
  options:
    - name: Amazon ECS on Fargate
      aliases: [Fargate, ECS, ECS Fargate, Elastic Container Service]
      what: The AWS container scheduler runs each task on capacity that AWS provides and patches.
      fits: Long-running services need IAM and VPC integration without hosts or Kubernetes.
      misfits: Tasks need GPUs or privileged access, or must start within a request.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [autoscaling, rolling deploys, scheduled tasks]
    - name: Amazon EKS
      aliases: [EKS, Elastic Kubernetes Service, Kubernetes, EKS on Fargate]
      what: A Kubernetes cluster whose control plane AWS runs.
      fits: Many teams share a platform, or depend on Helm charts and operators.
      misfits: A few services do not justify cluster upgrades, add-ons and the learning needed.
      hosting: managed
      vendor: Amazon
      needs: [AWS, Kubernetes]
      can: [Kubernetes API, GPUs, autoscaling]
    - name: AWS Lambda
      aliases: [Lambda, serverless functions]
      what: Functions start for each request or event and are billed for the time that they run.
      fits: Work is short and traffic is bursty or often absent.
      misfits: Work outlasts the invocation limit, or cold starts and steady heavy load make it slow or dear.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [scale to zero, event triggers, container images]
    - name: Amazon EC2 instances
      aliases: [EC2, EC2 Auto Scaling, virtual machines, Lightsail]
      what: The application runs on virtual machines that the team configures, usually in an Auto Scaling group.
      fits: Software needs control of the operating system, or moves unchanged from a data centre.
      misfits: The team does not want to patch machines and build its own deployment process.
      vendor: Amazon
      needs: [AWS]
      can: [root access, GPUs, spot capacity]
    - name: AWS Elastic Beanstalk
      aliases: [Elastic Beanstalk, Beanstalk]
      what: A platform that creates the instances, load balancer and scaling for an uploaded application.
      fits: One conventional web application should run with little infrastructure knowledge.
      misfits: There are many services, or the team needs fast deployments and control of the generated resources.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [managed runtimes, autoscaling, rolling deploys]
    - name: Amazon ECS on EC2
      aliases: [ECS EC2 launch type, ECS Managed Instances]
      what: The AWS container scheduler packs tasks onto instances of the team's choosing.
      fits: Containers need GPUs or host access, or steady load rewards dense packing.
      misfits: Nobody wants to size and look after a pool of hosts as well as the services.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [GPUs, privileged containers, spot capacity]
  must_haves:
    - says:
        - We must not have instances to patch
        - Nobody is available to maintain operating systems
        - We cannot take on AMI updates and OS security fixes
        - There is no system administrator, so the hosts have to be looked after for us
      cues: [patch, no servers, manage servers, manage instances, operating system, AMI update, sysadmin, system administrator]
      fails: [Amazon EC2 instances]
      depends: [Amazon EKS, AWS Elastic Beanstalk, Amazon ECS on EC2]
    - says:
        - Processes must be able to run for hours
        - The service holds long-lived connections open
        - We cannot have work killed after fifteen minutes
        - The worker is a daemon that keeps its connections open all day
      cues: [long-running, long-lived, for hours, websocket, persistent connection, 15 minutes, fifteen minutes, daemon]
      fails: [AWS Lambda]
    - says:
        - The workload needs GPUs
        - We must run CUDA code
        - We cannot run inference on CPUs alone
        - The model has to run on NVIDIA graphics cards
      cues: [GPU, CUDA, accelerator, NVIDIA, graphics card]
      fails: [Amazon ECS on Fargate, AWS Lambda]
    - says:
        - It must scale to zero when idle
        - We pay nothing for compute when there is no traffic
        - Finance will not pay for capacity that sits unused overnight
        - The bill has to be close to nothing when nobody is calling the service
      cues: [to zero, idle, no traffic, pay per use]
      fails: [Amazon EKS, Amazon EC2 instances, AWS Elastic Beanstalk]
      depends: [Amazon ECS on Fargate, Amazon ECS on EC2]
    - says:
        - It must run our existing Helm charts
        - We depend on Kubernetes operators
        - We cannot rewrite the manifests and operators that we already deploy with
        - The supplier ships the product only as a Helm chart
      cues: [Helm, Kubernetes operator, Kubernetes API, kubectl, CRD, manifests]
      fails: [Amazon ECS on Fargate, AWS Lambda, AWS Elastic Beanstalk, Amazon ECS on EC2]
      depends: [Amazon EC2 instances]
    - says:
        - We must not have cluster upgrades and add-ons to look after
        - Nobody on the team can administer a cluster
        - We have no platform team and no orchestration experience
      cues: [cluster upgrade, a cluster, platform team, platform engineer]
      fails: [Amazon EKS]
      depends: [Amazon ECS on EC2]
    - says:
        - We need privileged access to the host
        - We cannot use a sandbox that hides the underlying machine
        - Our security agent loads a kernel module on every host
      cues: [privileged, kernel, root access, Docker-in-Docker]
      fails: [Amazon ECS on Fargate, AWS Lambda]
      depends: [AWS Elastic Beanstalk]

- topic: Compute service on Azure
  type: deployment_strategy
  asks:
    - Which Azure compute service should run our containers and web apps?
    - Should we use App Service, Container Apps, AKS or Functions?
    - We have a web API and a Microsoft cloud subscription, so where do we run it?
    - Application hosting on Azure
    - Our ASP.NET site runs under IIS on an Azure VM that we patch over Remote Desktop. Where should it go?
    - We have a dozen half-idle App Service plans and now want to add containerised workers. What should host them all?
    - Azure Functions on the consumption plan takes seconds to wake up and long requests time out. What should the API run on?
    - The company mandates Azure and our images are in ACR, but nobody knows Kubernetes. What do we deploy them to?
    - Looking after AKS node pools takes a day a week for four small services. Does Microsoft offer something that suits us better?
  criteria:
    Operability: How little patching and cluster work does it leave to us?
    Cost: How well does the bill suit our pattern of traffic?
    Control: How much say do we have over hosts, networking and scheduling?
    Team fit: How well does it match the skills that we have?
  options:
    - name: Azure Container Apps
      aliases: [Container Apps, ACA]
      what: A serverless container platform with ingress, revisions and scaling on requests or events.
      fits: Containerised services and workers should scale on demand with no cluster to run.
      misfits: The team needs the Kubernetes API, Windows containers or privileged access.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [scale to zero, traffic splitting, jobs, GPUs]
    - name: Azure App Service
      aliases: [App Service, Azure Web Apps, Web App for Containers]
      what: A managed web host that runs code or containers on a plan of reserved instances.
      fits: A conventional web application or API needs simple deployment with staging slots.
      misfits: Many small services must scale separately, or idle time should cost nothing.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [deployment slots, Windows hosting, built-in sign-in]
    - name: Azure Kubernetes Service (AKS)
      aliases: [Azure Kubernetes Service, AKS, Kubernetes]
      what: A Kubernetes cluster whose control plane Microsoft runs.
      fits: Many teams share a platform, or depend on Helm charts and operators.
      misfits: A few services do not justify cluster upgrades, add-ons and the learning needed.
      hosting: managed
      vendor: Microsoft
      needs: [Azure, Kubernetes]
      can: [Kubernetes API, GPUs, Windows containers]
    - name: Azure Functions
      aliases: [Function Apps, Function App, serverless functions]
      what: Functions run in response to HTTP requests, timers and events from Azure services.
      fits: Work is short, event-driven and irregular.
      misfits: Requests run long, or cold starts matter and warm instances would cancel the saving.
      hosting: managed
      vendor: Microsoft
      needs: [Azure]
      can: [scale to zero, event triggers, durable workflows]
    - name: Azure Virtual Machines
      aliases: [Azure VMs, Virtual Machine Scale Sets, VMSS, virtual machines]
      what: The application runs on virtual servers that the team configures, singly or in scale sets.
      fits: Older software needs control of Windows or Linux, or moves unchanged from a data centre.
      misfits: The team does not want to patch machines and build its own deployment process.
      vendor: Microsoft
      needs: [Azure]
      can: [root access, GPUs, Windows hosting]
    - name: Azure Container Instances
      aliases: [ACI, Container Instances]
      what: Single groups of containers start on request, with no orchestrator.
      fits: A one-off task or simple isolated container needs to start without a platform.
      misfits: A production service needs autoscaling, certificates and rolling updates.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [on-demand containers, Windows containers]
  must_haves:
    - says:
        - It must scale to zero when idle
        - We pay nothing for compute when there is no traffic
        - Finance will not pay for a plan that sits unused overnight
        - The bill has to be close to nothing when nobody is using the app
      cues: [to zero, idle, no traffic, pay per use]
      fails: [Azure App Service, Azure Kubernetes Service (AKS), Azure Virtual Machines]
      depends: [Azure Container Instances]
    - says:
        - It must run Windows workloads
        - The application needs IIS and the .NET Framework
        - We cannot port the application to Linux
        - The application depends on IIS and COM components
      cues: [Windows, IIS, .NET Framework, COM component, Web Forms]
      fails: [Azure Container Apps]
      depends: [Azure Functions]
    - says:
        - It must run our existing Helm charts
        - We depend on Kubernetes operators
        - We cannot rewrite the manifests and operators that we already deploy with
        - The supplier ships the product only as a Helm chart
      cues: [Helm, Kubernetes operator, Kubernetes API, kubectl, CRD, manifests]
      fails: [Azure Container Apps, Azure App Service, Azure Functions, Azure Container Instances]
      depends: [Azure Virtual Machines]
    - says:
        - We must not have servers to patch
        - Nobody is available to maintain operating systems
        - We cannot take on monthly OS updates for a fleet of machines
        - There is no system administrator, so the hosts have to be looked after for us
      cues: [patch, no servers, manage servers, operating system, OS update, sysadmin, system administrator]
      fails: [Azure Virtual Machines]
      depends: [Azure Kubernetes Service (AKS)]
    - says:
        - It must scale out automatically with load
        - Autoscaling must be built in
        - We cannot rely on somebody adding instances by hand at peak times
        - Capacity has to follow traffic by itself
      cues: [autoscal, auto-scal, scale out, scale automatically]
      fails: [Azure Container Instances]
    - says:
        - We must not have cluster upgrades and node pools to look after
        - Nobody on the team can administer a cluster
        - We have no platform team and no orchestration experience
      cues: [cluster upgrade, a cluster, node pool, platform team]
      fails: [Azure Kubernetes Service (AKS)]
    - says:
        - The application must run unchanged as a long-lived server process
        - We cannot rewrite the service as event handlers
        - A single request may stay open for many minutes
      cues: [long-lived, long-running, event handlers, stay open]
      fails: [Azure Functions]
      depends: [Azure App Service, Azure Container Apps]

- topic: Compute service on Google Cloud
  type: deployment_strategy
  asks:
    - Which Google Cloud compute service should run our containers and web services?
    - Should we use Cloud Run, GKE, App Engine or Compute Engine?
    - We have a Docker image and a Google project, so where do we run it?
    - Application hosting on GCP
    - Our app is stuck on an old App Engine runtime that is losing support. Where in GCP should it move?
    - We start containers by hand on a Compute Engine VM after gcloud compute ssh. What should run them instead?
    - Forty Cloud Functions have grown into one tangled API with slow cold starts. What should Google host it on?
    - Our GKE cluster costs more than the two little services on it justify. Is there a simpler home on Google Cloud?
    - The data is already in Cloud SQL and BigQuery, and we need an always-on back end beside it. What do we use?
  criteria:
    Operability: How little patching and cluster work does it leave to us?
    Cost: How well does the bill suit our pattern of traffic?
    Control: How much say do we have over hosts, networking and scheduling?
    Portability: How easily could the application move elsewhere?
  options:
    - name: Google Cloud Run
      aliases: [Cloud Run]
      what: A serverless platform that runs containers and scales them with requests.
      fits: Stateless services and jobs should scale on demand with no cluster to run.
      misfits: Workloads need persistent block disks, privileged access or inbound protocols other than HTTP.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [scale to zero, traffic splitting, jobs, GPUs]
    - name: Google Kubernetes Engine (GKE)
      aliases: [Google Kubernetes Engine, GKE, GKE Autopilot, Kubernetes]
      what: A Kubernetes cluster whose control plane, and optionally nodes, Google runs.
      fits: Many services, stateful workloads or operators share one platform.
      misfits: A few stateless services do not justify learning and maintaining Kubernetes.
      hosting: managed
      vendor: Google
      needs: [Google Cloud, Kubernetes]
      can: [Kubernetes API, GPUs, persistent volumes]
    - name: Google Compute Engine
      aliases: [Compute Engine, GCE, managed instance groups, virtual machines]
      what: The application runs on virtual machines that the team configures.
      fits: Software needs control of the operating system, or moves unchanged from a data centre.
      misfits: The team does not want to patch machines and build its own deployment process.
      vendor: Google
      needs: [Google Cloud]
      can: [root access, GPUs, persistent disks]
    - name: Cloud Run functions (Cloud Functions)
      aliases: [Cloud Functions, Cloud Run functions, Firebase Functions]
      what: Single functions are built from source and run for each request or event.
      fits: Small handlers react to storage, Pub/Sub or webhook events.
      misfits: The application has many routes, or needs system packages and an image of its own.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [scale to zero, event triggers]
    - name: Google App Engine
      aliases: [App Engine, GAE]
      what: A platform that runs web applications from source in managed language runtimes.
      fits: The team already runs App Engine applications and uses its bundled services.
      misfits: The project is new, since Cloud Run offers the same ease with fewer restrictions.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [managed runtimes, traffic splitting, autoscaling]
  must_haves:
    - says:
        - It must scale to zero when idle
        - We pay nothing for compute when there is no traffic
        - Finance will not pay for capacity that sits unused overnight
        - The bill has to be close to nothing when nobody is using the service
      cues: [to zero, idle, no traffic, pay per use]
      fails: [Google Compute Engine]
      depends: [Google Kubernetes Engine (GKE), Google App Engine]
    - says:
        - The workload needs persistent disks
        - We run stateful services on block storage
        - We cannot lose the files on local disk when an instance restarts
        - The service keeps its database on an attached SSD volume
      cues: [persistent disk, persistent volume, stateful, block storage, local disk, SSD]
      fails: [Google Cloud Run, Cloud Run functions (Cloud Functions), Google App Engine]
    - says:
        - It must run our existing Helm charts
        - We depend on Kubernetes operators
        - We cannot rewrite the manifests and operators that we already deploy with
        - The supplier ships the product only as a Helm chart
      cues: [Helm, Kubernetes operator, Kubernetes API, kubectl, CRD, manifests]
      fails: [Google Cloud Run, Cloud Run functions (Cloud Functions), Google App Engine]
      depends: [Google Compute Engine]
    - says:
        - We must not have servers to patch
        - Nobody is available to maintain operating systems
        - We cannot take on OS upgrades and security fixes for a fleet of machines
        - There is no system administrator, so the hosts have to be looked after for us
      cues: [patch, no servers, manage servers, operating system, OS upgrade, sysadmin, system administrator]
      fails: [Google Compute Engine]
      depends: [Google Kubernetes Engine (GKE)]
    - says:
        - We must not have a cluster to operate
        - Nobody on the team can administer a cluster
        - We have no platform team and no orchestration experience
      cues: [a cluster, node pool, platform team, platform engineer]
      fails: [Google Kubernetes Engine (GKE)]
    - says:
        - The service must accept raw TCP or UDP connections
        - Our clients cannot speak HTTP
        - Devices connect over a custom binary protocol on their own port
      cues: [TCP, UDP, non-HTTP, binary protocol]
      fails: [Google Cloud Run, Cloud Run functions (Cloud Functions), Google App Engine]

- topic: Container orchestrator
  type: technology_selection
  asks:
    - Which container orchestration platform should schedule our services?
    - What restarts our containers when they die and spreads them over the machines?
    - Do we need Kubernetes, or is something simpler enough?
    - Container orchestration
    - We run docker run by hand on six hosts and track what is where in a spreadsheet. What should manage this?
    - Everything is in one docker-compose.yml on one server, which is now full. How do we spread it over several?
    - A host died overnight and its containers stayed down until someone started them elsewhere. What would do that automatically?
    - Our Swarm cluster works, but it has little tooling and new hires only know kubectl. Should we switch?
    - Thirty containerised services need health checks, memory limits and placement, and our systemd units and scripts cannot cope. What takes over?
  criteria:
    Simplicity: How little is there to learn and operate?
    Resilience: How well does it keep services running when machines fail?
    Ecosystem: How easy is it to find tools, integrations and experienced people?
    Portability: How well does it work across clouds and our own hardware?
  options:
    - name: Kubernetes
      aliases: [K8s, EKS, AKS, GKE, k3s, OpenShift]
      what: An extensible orchestrator whose controllers keep a cluster in its declared state.
      fits: Many services need autoscaling, policy and a wide choice of ready-made tools.
      misfits: The team is small and cannot carry its complexity and frequent upgrades.
      hosting: either
      vendor: CNCF
      licence: open-source
      can: [autoscaling, self-healing, operators, rolling updates]
    - name: Docker Swarm
      aliases: [Swarm, Swarm mode]
      what: The clustering mode of Docker Engine, which deploys Compose-style stacks over several hosts.
      fits: A team that knows Docker needs failover across a few machines.
      misfits: It has no autoscaling, few integrations and a small community.
      hosting: self-hosted
      licence: open-source
      needs: [Docker]
      can: [self-healing, rolling updates, overlay networks]
    - name: HashiCorp Nomad
      aliases: [Nomad]
      what: A single-binary scheduler for containers, plain executables and batch jobs.
      fits: Mixed workloads need scheduling on the team's own machines with few moving parts.
      misfits: The team relies on Helm charts and operators, or needs an open-source licence.
      hosting: self-hosted
      vendor: HashiCorp
      licence: source-available
      can: [self-healing, non-container workloads, batch jobs]
    - name: Amazon ECS
      aliases: [ECS, Fargate, Elastic Container Service]
      what: The AWS scheduler for containers, on Fargate or on EC2 instances.
      fits: The team is on AWS and wants orchestration with no control plane to upgrade.
      misfits: Workloads must move between clouds or use Kubernetes tools.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [autoscaling, self-healing, rolling updates]
    - name: Docker Compose on one host
      aliases: [Docker Compose, docker-compose, Podman Quadlet]
      what: One file describes the containers that run together on a single machine.
      fits: The whole system fits on one server and brief downtime is acceptable.
      misfits: Services must survive the loss of a host or grow beyond it.
      hosting: self-hosted
      licence: open-source
      can: [restart on failure, simple setup]
    - name: Azure Container Apps
      aliases: [Container Apps, ACA]
      what: A managed container platform that hides the cluster beneath it.
      fits: The team is on Azure and wants scaling and service discovery without a cluster.
      misfits: Workloads need the Kubernetes API or access to the nodes.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [autoscaling, self-healing, scale to zero]
    - name: Google Cloud Run
      aliases: [Cloud Run]
      what: A serverless platform that starts and stops containers as demand changes.
      fits: The team is on Google Cloud and its services are stateless.
      misfits: Workloads need persistent disks or control over scheduling.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [autoscaling, self-healing, scale to zero]
  must_haves:
    - says:
        - Services must survive the failure of a host
        - We need high availability across several nodes
        - We cannot go down because one machine dies
        - Containers have to be rescheduled on another server when theirs is lost
      cues: [high availability, highly available, failover, survive, node fail, multi-node, single point of failure, reschedul]
      fails: [Docker Compose on one host]
    - says:
        - It must scale services automatically with load
        - Autoscaling must be built in
        - We cannot rely on somebody adding replicas by hand at peak times
        - The number of containers has to follow traffic by itself
      cues: [autoscal, auto-scal, scale automatically, automatically with load]
      fails: [Docker Swarm, Docker Compose on one host]
      depends: [HashiCorp Nomad]
    - says:
        - It must run our existing Helm charts
        - We depend on Kubernetes operators
        - We cannot rewrite the manifests and operators that we already deploy with
        - Our suppliers ship their products only as Helm charts
      cues: [Helm, Kubernetes operator, Kubernetes API, CRD]
      fails: [Docker Swarm, HashiCorp Nomad, Amazon ECS, Docker Compose on one host, Azure Container Apps, Google Cloud Run]
    - says:
        - It must also schedule programs that are not in containers
        - We run plain binaries beside containers
        - Some legacy programs cannot be packaged as images and still need scheduling
        - Plain JAR files and native programs have to run on the same scheduler
      cues: [non-container, not in containers, binaries, executables, JAR file, be containeri]
      fails: [Docker Swarm, Amazon ECS, Docker Compose on one host, Azure Container Apps, Google Cloud Run]
      depends: [Kubernetes]
    - says:
        - It must be simple enough to run without a platform team
        - We cannot hire or train cluster specialists
        - Two developers look after the infrastructure in their spare time
      cues: [platform team, specialist, spare time, part-time, no ops]
      fails: [Kubernetes]
      depends: [HashiCorp Nomad]
    - says:
        - It must run in a network with no internet connection
        - The scheduler may not depend on a control plane outside our site
        - Our production site is air-gapped
      cues: [air-gap, air gap, airgap, no internet, disconnected]
      fails: [Amazon ECS, Azure Container Apps, Google Cloud Run]

- topic: Kubernetes distribution
  type: technology_selection
  asks:
    - Which Kubernetes distribution should our clusters run?
    - Should we use managed Kubernetes or run the control plane ourselves?
    - We have settled on Kubernetes, so how do we install the cluster and keep it upgraded?
    - Kubernetes cluster provisioning on bare metal, edge or cloud
    - Our kubeadm certificates expired, etcd has no backup and we are four versions behind. How should we run clusters from now on?
    - We need a small cluster at each remote site, on boxes with 4 GB of memory. Which flavour of Kubernetes fits?
    - Policy keeps the cluster in our own racks and procurement insists on a vendor support contract. Which Kubernetes do we install?
    - Every team built its cluster differently, with Kubespray, kops or scripts, and upgrades are frightening. What do we standardise on?
    - OpenShift subscriptions are up for renewal and we use little beyond plain pods. What else could our clusters be?
  criteria:
    Operability: How little work are installation, upgrades and control plane recovery?
    Footprint: How little hardware and money does the cluster itself take?
    Security: How well hardened is it by default?
    Flexibility: How freely can we choose where it runs and what it includes?
  options:
    - name: Managed Kubernetes (EKS, AKS, GKE)
      aliases: [managed Kubernetes, EKS, AKS, GKE, Elastic Kubernetes Service, Azure Kubernetes Service, Google Kubernetes Engine, DOKS]
      what: The cloud provider runs the control plane and connects it to its networks, disks and identities.
      fits: Clusters live in a public cloud and the team does not want to look after etcd.
      misfits: Clusters must run disconnected or on small devices, or need custom control plane settings.
      hosting: managed
      can: [managed upgrades, node autoscaling, cloud identity]
    - name: Lightweight Kubernetes (k3s, k0s, MicroK8s)
      aliases: [k3s, k0s, MicroK8s]
      what: A compact distribution that installs as one binary or package.
      fits: Clusters are small, at the edge or on modest machines.
      misfits: The team wants somebody else to answer for the control plane and operating system.
      hosting: self-hosted
      licence: open-source
      can: [small footprint, single-node clusters, offline install]
    - name: Upstream Kubernetes with kubeadm
      aliases: [kubeadm, Kubespray, kOps, vanilla Kubernetes, self-managed Kubernetes]
      what: The team assembles unmodified Kubernetes and chooses its own networking and storage.
      fits: Experienced operators want control of every component.
      misfits: Nobody has time for etcd backups, certificate renewal and upgrades.
      hosting: self-hosted
      vendor: CNCF
      licence: open-source
      can: [full control, offline install]
    - name: Red Hat OpenShift
      aliases: [OpenShift, OKD, ROSA]
      what: A supported Kubernetes platform with a console, builds, monitoring and strict security defaults.
      fits: A regulated organisation wants one supported platform across its data centres and clouds.
      misfits: Subscriptions and hardware are costly, and its restrictions break some third-party charts.
      hosting: either
      vendor: Red Hat
      can: [vendor support, hardened defaults, offline install]
    - name: Rancher with RKE2
      aliases: [Rancher, RKE2]
      what: A hardened distribution with a management server for many clusters.
      fits: A fleet of clusters on different infrastructure needs common access control and upgrades.
      misfits: There is only one cluster, so the management server is just more to run.
      hosting: self-hosted
      vendor: SUSE
      licence: open-source
      can: [multi-cluster management, hardened defaults, offline install]
    - name: Talos Linux
      aliases: [Talos]
      what: An immutable operating system that runs only Kubernetes and is managed through an API.
      fits: The team runs its own machines and wants identical, declaratively configured nodes.
      misfits: Operators need a shell on nodes, or policy demands a standard Linux with host agents.
      hosting: self-hosted
      vendor: Sidero Labs
      licence: open-source
      can: [immutable nodes, atomic upgrades, offline install]
  must_haves:
    - says:
        - Clusters must run air-gapped
        - The site has no internet connection
        - The clusters may not connect to anything outside the site
        - Installation and upgrades happen from media carried into a sealed network
      cues: [air-gap, airgap, air gap, offline, disconnected, no internet]
      fails: ['Managed Kubernetes (EKS, AKS, GKE)']
    - says:
        - It must run on small edge devices
        - Nodes have very little memory
        - We cannot spare several gigabytes of RAM for the platform itself
        - Each shop has one small ARM box to run everything
      cues: [edge, Raspberry, little memory, footprint, small device, single-board, ARM box, low-power]
      fails: ['Managed Kubernetes (EKS, AKS, GKE)', Red Hat OpenShift]
      depends: [Upstream Kubernetes with kubeadm, Rancher with RKE2]
    - says:
        - Somebody else must operate the control plane
        - We will not look after etcd
        - We cannot be on call for the API server and its backups
        - The provider has to upgrade and repair the masters for us
      cues: [control plane, etcd, master node, API server, masters]
      fails: ['Lightweight Kubernetes (k3s, k0s, MicroK8s)', Upstream Kubernetes with kubeadm, Rancher with RKE2, Talos Linux]
      depends: [Red Hat OpenShift]
    - says:
        - We need Windows worker nodes
        - The cluster must run Windows containers
        - Some of our services cannot be ported to Linux
        - The cluster has to run Windows containers
      cues: [Windows, IIS, .NET Framework]
      fails: [Talos Linux]
      depends: ['Lightweight Kubernetes (k3s, k0s, MicroK8s)']
    - says:
        - One supplier must support the platform under contract
        - Procurement will not accept software with only community support
        - We need a vendor to call, with an SLA, when a cluster breaks
      cues: [support contract, commercial support, community support, vendor support, under contract]
      fails: [Upstream Kubernetes with kubeadm]
      depends: ['Lightweight Kubernetes (k3s, k0s, MicroK8s)']
    - says:
        - Nodes must run our standard Linux build with SSH access
        - Security will not allow hosts on which its agent cannot be installed
        - Administrators have to be able to log in to every node
      cues: [SSH, standard Linux, host agent, log in to]
      fails: [Talos Linux]
      depends: [Red Hat OpenShift, 'Managed Kubernetes (EKS, AKS, GKE)']

- topic: Cloud provider
  type: technology_selection
  asks:
    - Which public cloud provider should we build on?
    - Should we choose AWS, Azure or Google Cloud, or stay on premises?
    - Which company do we rent our servers and databases from?
    - Primary cloud hosting vendor
    - The lease on our server room ends next year and the hardware is ageing. Whose infrastructure do we move to?
    - Our start-up credits are running out and the bill for instances and egress is alarming. Should we take our business elsewhere?
    - Customers insist that their data stays in Europe with a company outside US jurisdiction. Who should host us?
    - We already pay for Microsoft 365, but the engineers know Amazon and the analysts want BigQuery. Which vendor do we commit to?
    - We have outgrown a small VPS host and need managed databases, more regions and compliance certificates. Who do we sign with?
  criteria:
    Services: How well do its managed services cover what we need?
    Cost: How low and predictable is the bill, including data transfer?
    Compliance: How well do its regions and certifications meet our obligations?
    Team fit: How well does it match our skills and existing contracts?
  options:
    - name: Amazon Web Services
      aliases: [AWS]
      what: A global cloud with a very wide range of managed services.
      fits: The team wants broad services, mature tools and a large pool of experienced people.
      misfits: Billing and permissions are intricate, outbound data is costly, and some customers compete with Amazon.
      hosting: managed
      vendor: Amazon
      needs: [AWS]
      can: [global regions, managed databases, government regions]
    - name: Microsoft Azure
      aliases: [Azure]
      what: A global cloud that is closely tied to Microsoft identity and developer products.
      fits: The organisation already uses Entra ID, Windows Server or a Microsoft enterprise agreement.
      misfits: The team has no Microsoft background, or needed features sit only in costly tiers.
      hosting: managed
      vendor: Microsoft
      needs: [Azure]
      can: [global regions, managed databases, hybrid hosting, government regions]
    - name: Google Cloud
      aliases: [GCP, Google Cloud Platform]
      what: A global cloud known for its container, analytics and machine learning services.
      fits: The system centres on Kubernetes, Cloud Run or BigQuery.
      misfits: The organisation's skills, partners and contracts lie with another provider.
      hosting: managed
      vendor: Google
      needs: [Google Cloud]
      can: [global regions, managed databases, analytics]
    - name: European cloud (Hetzner, OVHcloud, Scaleway)
      aliases: [Hetzner, OVHcloud, OVH, Scaleway, IONOS, STACKIT]
      what: European companies rent out servers and a smaller set of managed services.
      fits: Low running costs or European ownership matter more than range of services.
      misfits: The team needs many managed services or regions on every continent.
      hosting: managed
      can: [European ownership, dedicated servers, cheap data transfer]
    - name: Developer cloud (DigitalOcean, Linode, Vultr)
      aliases: [DigitalOcean, Digital Ocean, Linode, Vultr]
      what: Smaller providers offer virtual machines, databases and Kubernetes with simple billing.
      fits: A small team has ordinary needs and wants a predictable bill.
      misfits: The organisation needs fine-grained governance, government accreditation or specialised services.
      hosting: managed
      can: [simple billing, managed databases]
    - name: On-premises data centre
      aliases: [on-premises, on-prem, private cloud, colocation, OpenStack]
      what: The organisation buys and runs its own hardware.
      fits: Load is large and steady, or data may not leave the organisation's buildings.
      misfits: Demand is uncertain, or there are no staff and capital for hardware.
      hosting: self-hosted
      can: [physical control, offline operation]
  must_haves:
    - says:
        - The provider must be outside US jurisdiction
        - We need a European-owned sovereign provider
        - Legal has refused any supplier that American authorities can compel to hand over data
        - The hosting company has to be owned and headquartered in Europe
      cues: [jurisdiction, CLOUD Act, sovereign, European-owned, EU-owned, American, US-owned, FISA]
      fails: [Amazon Web Services, Microsoft Azure, Google Cloud, 'Developer cloud (DigitalOcean, Linode, Vultr)']
    - says:
        - The provider must hold FedRAMP authorisation
        - We host US government workloads
        - We cannot host federal data with an unaccredited provider
        - Our customers are US federal agencies that require an authorised cloud
      cues: [FedRAMP, US government, GovCloud, ITAR, federal]
      fails: ['European cloud (Hetzner, OVHcloud, Scaleway)', 'Developer cloud (DigitalOcean, Linode, Vultr)']
      depends: [On-premises data centre]
    - says:
        - There must be no up-front spending on hardware
        - We can only pay as we go
        - The board has refused to buy servers
        - Hosting has to be a monthly operating expense
      cues: [up-front, upfront, capital, capex, pay as, buy servers, opex, operating expense]
      fails: [On-premises data centre]
    - says:
        - We need regions on several continents
        - It must be hosted near users worldwide
        - We cannot serve Asia and the Americas from one location
        - We need a presence close to customers in Europe, America and Asia
      cues: [continent, worldwide, global]
      fails: [On-premises data centre]
      depends: ['European cloud (Hetzner, OVHcloud, Scaleway)']
    - says:
        - We need a wide range of managed data and machine learning services
        - We cannot run our own warehouse, queues and model serving on plain machines
        - The provider has to supply analytics, messaging and AI as services
      cues: [range of managed, warehouse, machine learning, analytics]
      fails: ['Developer cloud (DigitalOcean, Linode, Vultr)', On-premises data centre]
      depends: ['European cloud (Hetzner, OVHcloud, Scaleway)']

- topic: Static site and front-end hosting
  type: deployment_strategy
  asks:
    - Where should we host our static site or single-page application?
    - Where do the built HTML, CSS and JavaScript files go so that people can visit them?
    - Hosting platform for the front end
    - Where do we deploy the Next.js site, documentation or marketing pages?
    - Someone runs npm run build and uploads the dist folder by FTP. Where should the site be published instead?
    - Our React bundle is served by the API server, so fixing a typo means redeploying the back end. Where should it live?
    - The Vercel bill jumped with seats and bandwidth, although our pages are all pre-rendered. Where else can we put them?
    - We keep a whole VM patched just to serve a Hugo blog and some docs. Is there an easier home for them?
    - We have a Vite app that needs a custom domain, HTTPS and deep links that survive a refresh. Where do we publish it?
  criteria:
    Workflow: How easy are deploys, previews and rollbacks?
    Framework support: How well does it run our framework's server-side features?
    Cost: How low does the bill stay as traffic and the team grow?
    Control: How much say do we have over headers, access and location?
  options:
    - name: Front-end platform (Vercel, Netlify)
      aliases: [Vercel, Netlify]
      what: A service builds each commit and serves it from a CDN, with functions for server-side code.
      fits: The team wants previews and server rendering without infrastructure work.
      misfits: Charges for seats and traffic grow, or everything must stay in the team's cloud account.
      hosting: managed
      licence: proprietary
      can: [preview deploys, server rendering, instant rollback]
    - name: Object storage with a CDN (S3 and CloudFront)
      aliases: [S3, CloudFront, S3 static website, Cloud Storage bucket, Blob Storage static website]
      what: The pipeline uploads built files to a bucket, and a CDN serves them.
      fits: The site is purely static and should live beside the rest of the cloud infrastructure.
      misfits: Pages are rendered on the server, or nobody wants to build previews and cache invalidation.
      hosting: managed
      can: [global caching, custom headers]
    - name: Cloudflare Pages
      aliases: [Cloudflare Workers static assets, Cloudflare Workers]
      what: Cloudflare serves the site from its edge network, with Workers for dynamic routes.
      fits: Traffic is heavy or global and bandwidth costs must stay low.
      misfits: Server-side code depends on native modules or a complete Node.js runtime.
      hosting: managed
      vendor: Cloudflare
      licence: proprietary
      can: [preview deploys, edge functions, global caching]
    - name: GitHub Pages or GitLab Pages
      aliases: [GitHub Pages, GitLab Pages]
      what: The code host publishes static files straight from a repository.
      fits: Documentation or a project site needs hosting with no further vendor.
      misfits: The site needs server-side code or custom headers, or is a commercial application.
      can: [deploy from Git, custom domains]
    - name: Own web server (nginx, Caddy)
      aliases: [nginx, Caddy, served by the back end]
      what: The files are served from the team's own server or container, often beside the API.
      fits: The front end should share an origin, network and release with the back end.
      misfits: Visitors are worldwide, or the team has no servers to begin with.
      hosting: self-hosted
      licence: open-source
      can: [same origin as the API, private networks, custom headers]
    - name: AWS Amplify Hosting
      aliases: [Amplify]
      what: An AWS service that builds and hosts front ends from a Git branch.
      fits: The team wants branch previews and server rendering inside its AWS account.
      misfits: The CDN needs fine tuning, or the newest framework features are needed at once.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [preview deploys, server rendering]
    - name: Azure Static Web Apps
      aliases: [Static Web Apps]
      what: An Azure service that hosts static files with sign-in and an attached API.
      fits: The team is on Azure and wants previews and Entra ID sign-in with little setup.
      misfits: The site leans on server rendering or needs detailed control of caching.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [preview deploys, built-in sign-in]
    - name: Firebase Hosting
      aliases: [Firebase App Hosting]
      what: Google serves static files from its CDN and passes dynamic routes to Cloud Run.
      fits: The application already uses Firebase or Google Cloud.
      misfits: The site must be private to a network, or the back end is in another cloud.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [preview deploys, global caching]
  must_haves:
    - says:
        - It must support server-side rendering
        - Pages are rendered on each request
        - We cannot build every page ahead of time
        - HTML has to be generated on each request for the signed-in user
      cues: [server-side, SSR, server render, rendered on, each request, server components]
      fails: [Object storage with a CDN (S3 and CloudFront), GitHub Pages or GitLab Pages]
      depends: [Cloudflare Pages, 'Own web server (nginx, Caddy)', Azure Static Web Apps, Firebase Hosting]
    - says:
        - Every pull request must get a preview address
        - Branch previews must be built in
        - Designers will not approve a change that they cannot open at its own link
        - Each branch has to be published at a temporary URL for review
      cues: [preview, pull request, per branch]
      depends: [Object storage with a CDN (S3 and CloudFront), GitHub Pages or GitLab Pages, 'Own web server (nginx, Caddy)']
    - says:
        - The site must be reachable only from our private network
        - It is an intranet site behind the VPN
        - The site may not be exposed on the public internet
        - Only staff on the corporate network are allowed to load the pages
      cues: [private network, intranet, VPN, internal only, public internet, corporate network]
      fails: [AWS Amplify Hosting, Firebase Hosting]
      depends: ['Front-end platform (Vercel, Netlify)', Object storage with a CDN (S3 and CloudFront), Cloudflare Pages, GitHub Pages or GitLab Pages, Azure Static Web Apps]
    - says:
        - The site must be served from our own cloud account
        - Security has refused to approve another hosting supplier
        - All production assets have to stay in infrastructure that we control
      cues: [own cloud account, own account, another hosting, new vendor, new supplier]
      fails: ['Front-end platform (Vercel, Netlify)', GitHub Pages or GitLab Pages]
      depends: [Cloudflare Pages]
    - says:
        - Server code needs a complete Node.js runtime with native modules
        - We cannot run our rendering code in a restricted edge runtime
        - Pages are rendered with compiled add-ons and child processes
      cues: [native module, edge runtime, Node.js runtime, child process]
      fails: [Cloudflare Pages, Object storage with a CDN (S3 and CloudFront), GitHub Pages or GitLab Pages]
      depends: [Azure Static Web Apps, Firebase Hosting, 'Own web server (nginx, Caddy)']
    - says:
        - We must not have a web server to maintain
        - Nobody can patch a machine just to serve the site
        - The front-end team has no operations support
      cues: [web server, patch, no servers, operations support]
      fails: ['Own web server (nginx, Caddy)']

- topic: Batch compute platform
  type: deployment_strategy
  asks:
    - Where should our batch jobs and heavy computations run?
    - We need lots of machines for a few hours to crunch files, and then none; what provides them?
    - Execution platform for long-running, run-to-completion workloads
    - How do we run thousands of simulations or rendering tasks in parallel?
    - The nightly number crunching takes eleven hours on one big server that is idle all day. Where should it run?
    - Our video transcodes get killed at Lambda's fifteen-minute limit. What should run jobs that take hours?
    - Researchers start GPU instances by hand for each experiment and forget to turn them off. What should queue and run their jobs?
    - Month-end processing eats all the CPU and memory on the web servers. Where do we move that heavy work?
    - We must reprocess two million files, ideally on cheap spot machines with retries when one disappears. What do we submit that to?
  criteria:
    Scale: How well does it run many large jobs at once?
    Cost: How little do we pay for idle capacity?
    Scheduling: How well does it queue, prioritise and retry jobs?
    Operability: How little work is it to set up and run?
  options:
    - name: Kubernetes Jobs
      aliases: [Kubernetes Job, Kubernetes CronJob, Kueue, Volcano]
      what: Pods run to completion on a cluster, with retries and optional queueing add-ons.
      fits: A cluster already exists and jobs can share its images and monitoring.
      misfits: There is no cluster yet, or big jobs would starve the services on it.
      hosting: either
      licence: open-source
      needs: [Kubernetes]
      can: [parallel jobs, GPUs, retries]
    - name: Serverless container jobs (Fargate, Cloud Run jobs)
      aliases: [Fargate tasks, ECS tasks, Cloud Run jobs, Container Apps jobs]
      what: The provider starts a container for each run and bills until it exits.
      fits: Jobs are occasional, independent and of moderate size.
      misfits: Jobs need very large machines, priorities or communication between nodes.
      hosting: managed
      can: [scale to zero, scheduled runs]
    - name: AWS Batch
      what: Managed job queues start and stop EC2 or Fargate capacity to match waiting work.
      fits: The team is on AWS and has many container jobs that can use spot capacity.
      misfits: Jobs last seconds and cannot wait for scheduling and machine start-up.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [job queues, spot capacity, GPUs, multi-node jobs]
    - name: Serverless functions (Lambda, Azure Functions)
      aliases: [Serverless functions, Lambda, Azure Functions, Cloud Functions]
      what: Work is cut into short pieces, each handled by one function invocation.
      fits: Tasks are small, independent and should start at once.
      misfits: A task outlasts the time limit or needs much memory or a GPU.
      hosting: managed
      can: [scale to zero, fast fan-out]
    - name: Dedicated worker machines
      aliases: [worker VMs, batch server, cron on a VM]
      what: Jobs run on a fixed set of servers, started by cron or a queue.
      fits: Work is steady and fits on a few machines.
      misfits: Demand comes in bursts, so machines are either idle or overwhelmed.
      hosting: self-hosted
      can: [local disks, GPUs]
    - name: HPC scheduler (Slurm)
      aliases: [Slurm, HTCondor, OpenPBS, ParallelCluster]
      what: A scheduler shares a compute cluster between users by queues, quotas and reservations.
      fits: Scientific or training jobs span many nodes joined by a fast network.
      misfits: Jobs are ordinary application tasks and nobody can administer a cluster.
      hosting: either
      licence: open-source
      can: [multi-node jobs, fair sharing, GPUs]
    - name: Azure Batch
      what: A managed scheduler runs tasks on pools of Azure virtual machines.
      fits: The team is on Azure and runs large parallel workloads on Linux or Windows.
      misfits: A few small jobs do not justify configuring pools and waiting for nodes.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [job queues, spot capacity, GPUs, multi-node jobs]
    - name: Google Cloud Batch
      aliases: [GCP Batch]
      what: A managed service creates Compute Engine machines for each queued job.
      fits: The team is on Google Cloud and jobs need large or spot machines.
      misfits: Jobs last seconds and cannot wait for machines to start.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [job queues, spot capacity, GPUs, multi-node jobs]
  must_haves:
    - says:
        - A single job must be able to run for hours
        - Jobs are long-running and cannot be split
        - We cannot split the work into fifteen-minute pieces
        - One run takes most of the night and has to finish uninterrupted
      cues: [hours, long-running, time limit, timeout, 15 minutes, fifteen-minute]
      fails: ['Serverless functions (Lambda, Azure Functions)']
    - says:
        - Jobs need GPUs
        - We must run CUDA code
        - We cannot train the models on CPUs alone
        - Rendering has to run on NVIDIA graphics cards
      cues: [GPU, CUDA, accelerator, NVIDIA, graphics card]
      fails: ['Serverless functions (Lambda, Azure Functions)']
      depends: ['Serverless container jobs (Fargate, Cloud Run jobs)']
    - says:
        - We must not pay for idle machines between runs
        - Capacity must scale to zero
        - Finance will not fund servers that wait all month for one run
        - We pay only while a job is actually running
      cues: [idle, to zero, between runs]
      fails: [Dedicated worker machines]
      depends: [Kubernetes Jobs, HPC scheduler (Slurm)]
    - says:
        - It must run tightly coupled MPI jobs
        - One job spans many nodes
        - The solver cannot fit on one machine and its ranks talk constantly
        - One simulation spans dozens of servers over a low-latency interconnect
      cues: [MPI, tightly coupled, multi-node, InfiniBand, many nodes, interconnect, RDMA]
      fails: ['Serverless functions (Lambda, Azure Functions)', 'Serverless container jobs (Fargate, Cloud Run jobs)']
      depends: [Kubernetes Jobs, Dedicated worker machines]
    - says:
        - We must not have a cluster to operate
        - Nobody on the team can administer a cluster just for batch work
        - We have no cluster today and no platform team to run one
      cues: [a cluster, no cluster, platform team]
      fails: [Kubernetes Jobs, HPC scheduler (Slurm)]
    - says:
        - Jobs must start within seconds of being submitted
        - Users cannot wait minutes for a machine to be provisioned
        - Tasks are short and have to begin at once
      cues: [within seconds, start-up, be provisioned, begin at once]
      fails: [AWS Batch, Google Cloud Batch]
      depends: [Azure Batch, 'Serverless container jobs (Fargate, Cloud Run jobs)', Kubernetes Jobs, HPC scheduler (Slurm)]

- topic: Application server process model
  type: architecture_style
  asks:
    - Should the application server use worker processes, threads or an async event loop?
    - Which WSGI or ASGI server and worker type should run our Python web app in production?
    - A few slow requests tie up all the web workers; how should each instance serve many at once?
    - Gunicorn, Uvicorn or Puma worker model
    - Gunicorn logs WORKER TIMEOUT and requests queue up while the CPU sits idle waiting on outside APIs. How should we run it?
    - Each forked worker takes 600 MB, so a box can only handle eight requests at a time. What should we change?
    - We are adding WebSockets and streamed responses to Django, and each open connection holds a whole worker. How should we serve it?
    - Production still uses flask run, and one slow page blocks everybody else. What should serve the app?
    - One blocking database call freezes every request in our FastAPI process. Would threads or more processes suit us better?
  criteria:
    Concurrency: How many waiting requests can one instance hold?
    Compatibility: How well does it work with our framework and libraries as they are?
    Memory: How little memory does it need for our load?
    Isolation: How well are other requests protected from one that hangs or crashes?
  options:
    - name: Pre-forked worker processes (Gunicorn)
      aliases: [Gunicorn, sync workers, prefork, uWSGI, Unicorn, PHP-FPM]
      what: A master process keeps several workers, each of which handles one request at a time.
      fits: Requests are short, and the code is blocking or not thread-safe.
      misfits: Requests wait on slow services or hold connections open, since each occupies a whole process.
      can: [crash isolation, multi-core use, worker recycling]
    - name: Async event loop (Uvicorn)
      aliases: [Uvicorn, ASGI, asyncio, Hypercorn, Daphne, Gunicorn with Uvicorn workers]
      what: Each process interleaves many requests, switching whenever one awaits input or output.
      fits: The service streams, uses WebSockets or mostly waits on other services.
      misfits: Libraries block or handlers compute heavily, which stalls every request in the process.
      can: [WebSockets, streaming, many idle connections]
    - name: Threaded workers (Puma, gthread)
      aliases: [Puma, gthread, Waitress, thread pool, thread per request]
      what: Each process serves several requests at once from a pool of threads.
      fits: Blocking code spends much of its time waiting on a database, and memory is limited.
      misfits: Code is not thread-safe, or open connections far outnumber the threads.
      can: [blocking libraries, shared memory]
    - name: Green threads (gevent, virtual threads)
      aliases: [gevent, greenlets, virtual threads, fibers]
      what: The runtime suspends ordinary blocking code cheaply, so one process holds many requests.
      fits: Existing synchronous code needs high concurrency without being rewritten.
      misfits: Native libraries block the scheduler, or patching the standard library causes obscure faults.
      can: [many idle connections, synchronous style]
    - name: One function instance per request
      aliases: [Lambda, Mangum, Zappa, serverless adapter]
      what: A serverless platform gives each concurrent request its own instance of the application.
      fits: Traffic is irregular and nobody wants to tune worker counts.
      misfits: Start-up is slow, connections stay open, or instances would exhaust database connections.
      hosting: managed
      can: [crash isolation, scale to zero]
  must_haves:
    - says:
        - It must hold thousands of WebSocket connections
        - Clients keep long-lived streams open
        - We cannot tie up a whole worker for each connected client
        - Tens of thousands of browsers stay connected for live updates
      cues: [websocket, long-lived, server-sent, SSE, long poll, stay connected, open connections]
      fails: [Pre-forked worker processes (Gunicorn), One function instance per request]
      depends: ['Threaded workers (Puma, gthread)']
    - says:
        - It must run code that is not thread-safe
        - Handlers keep request state in globals
        - Two requests may never share one process at the same moment
        - A legacy library keeps global state and corrupts it under concurrent use
      cues: [thread-safe, thread safe, threadsafe, globals, global state, reentrant]
      fails: ['Threaded workers (Puma, gthread)']
      depends: [Async event loop (Uvicorn), 'Green threads (gevent, virtual threads)']
    - says:
        - Our synchronous code must run without a rewrite
        - We depend on blocking database drivers
        - We cannot convert the code base to async and await
        - Our ORM and database drivers block, and they are staying
      cues: [synchronous, blocking, rewrite, WSGI]
      depends: [Async event loop (Uvicorn), 'Green threads (gevent, virtual threads)']
    - says:
        - A CPU-heavy request must not stall the others
        - Handlers are CPU-bound
        - One slow calculation may not freeze everybody else's requests
        - Some handlers crunch numbers for seconds while others have to stay responsive
      cues: [CPU-bound, CPU-heavy, CPU-intensive, stall, freeze, GIL]
      depends: [Async event loop (Uvicorn), 'Threaded workers (Puma, gthread)', 'Green threads (gevent, virtual threads)']
    - says:
        - Handlers must be free to make blocking calls
        - We cannot replace our blocking libraries with asynchronous ones
        - The supplier's SDK is synchronous and is called in every request
      cues: [blocking call, blocking librar, is synchronous, no async]
      fails: [Async event loop (Uvicorn)]
      depends: ['Green threads (gevent, virtual threads)']
    - says:
        - Ordinary operating-system threads and an unpatched runtime are required
        - We do not allow monkey-patching of the standard library
        - Our C extensions block in native code where a cooperative scheduler cannot switch
      cues: [monkey, C extension, cooperative, native code]
      fails: ['Green threads (gevent, virtual threads)']
      depends: [Async event loop (Uvicorn)]
    - says:
        - Concurrent requests must share one copy of large data in memory
        - We cannot afford a copy of the application in RAM for each worker
        - All requests read and update the same in-process cache
      cues: [one copy, in-process cache, for each worker, memory per]
      fails: [One function instance per request]
      depends: [Pre-forked worker processes (Gunicorn)]
