// From a designer's English to a building code's. `documents/answers/glossary.ts` explains the signs.
export const ENGLISH = `
stair|stairway|staircase = stairwell|stair core|stair case
stair|flight < step
step|riser|tread < step
rise|riser = step height|riser height
rise = climb|go up|ascend
going|tread = step depth|tread depth
nosing = step edge|tread edge|stair edge|lip
flight = run of steps|run of stairs|straight run
landing = half landing|rest platform|resting place|level platform|flat bit|flat area|level rest
headroom|vertical clearance|clear height = head room|head height|head clearance|overhead clearance|ceiling height|bang their head|hit their head
open riser|open rise = open tread|floating stair|see through stair
tapered tread|winder = kite|wedge shaped
spiral|helical = corkscrew|winding stair
alternating tread = space saver|paddle stair
private stair < house stair|domestic stair
general access stair < main stair|everyday stair|public stair
utility stair < service stair|back stair|maintenance stair|secondary stair
loft|roof space = attic
ladder = cat ladder
handrail = hand rail|banister|bannister|stair rail
handrail|guarding|grab bar|grab rail < rail
guarding|guard|barrier|balustrade = railing|guardrail|guard rail|parapet|edge protection|fall protection
grab bar|grab rail|support rail = grabrail|grab handle|hand hold|safety bar
drop down rail = fold down rail|hinged rail
extend|extension = run past|run on|carry on|continue past|overrun|go past|go beyond|overshoot|run beyond|carry past
project|protrude|projection|overhang|encroach = stick out|stick into|jut|jut out|poke out|intrude|sticking
ramp|ramped = incline
curb ramp|dropped kerb = curb cut|kerb ramp|drop kerb
kerb|curb|upstand = raised edge
cross slope|cross fall|crossfall = sideways slope|camber|side slope|sideways fall
drop|difference in level|change in level|change of level = level change|level difference|fall|split level
change in level|threshold|upstand < bump|lip
threshold = door sill|saddle|entrance sill|doorstep
sill|cill = window sill|windowsill
structural strength|strength = blocking|backing|bear|withstand
gap|opening|clearance = slot|hole
sphere < gap|ball|baluster|spindle
corridor|passageway|hallway = passage|hall way
corridor|accessible route|walking surface|circulation < hallway|walkway|aisle
accessible route|walking surface|access route|approach|path|walkway = footpath|pathway|sidewalk|pavement|footway
passing space|passing place = passing bay|pass each other|pass one another|passing spot|passing point
gangway|aisle = aisleway
walkway|platform|access < gantry|catwalk
lobby|vestibule = airlock|porch|draught lobby
clear width|opening width|clear opening = door opening
protruding object|protrusion|projection < sconce|wall light|bracket|cabinet
vent area|free area|ventilation = opening area
sleep|bed|sleeping = resident|bedspace
door in series|lobby < vestibule|two doors in a row
door|doorway|doorset = door leaf|door opening
swing|swinging|hinged = side hung
revolving = rotating door
powered|power operated|automatic = motorised|motorized|auto
self closing|closer|closing device = door closer|shut itself|close itself
latch|leading edge = handle side|latch side|strike side|beside the handle|next to the handle
hardware|door furniture|handle|ironmongery = knob|lever|doorknob
vision panel|vision light|zone of visibility = viewing panel|glass panel|door window|view panel|sidelight|peep
maneuvering clearance|unobstructed space < nib|door clearance
pull side|pull = opens toward|opens towards|swings toward|swings towards
push side|push = opens away|swings away
front approach|forward approach|forward|from front = head on|straight on|straight up to|facing|face on|front on
side reach|parallel approach|side approach = sideways|side on|alongside|from the side
unobstructed|clear = nothing in the way|free of obstruction|unblocked
obstruction|obstructed = obstacle|in the way|reach over
turning space|turning circle|turning = turn around|turn round|spin|spin around|u turn|turnaround|turning area|turning head|three point turn|hammerhead
non circular|oval = elliptical|square section
clear floor|clear space|manoeuvring space|maneuvering = floor space|manoeuvre|maneuver
knee clearance|knee recess|knee space = knee room|legroom|leg room|leg space|knee hole
toe clearance = toe room|toe space|toe kick|foot room
operable part|control|switch = light switch|thermostat
reach range|reach < light switch|thermostat|outlet|socket
socket|outlet|receptacle = power point|plug|plug socket
button|control = push button|pushbutton
call button|call control|landing call = hall button
glazing|glass|glazed = pane
manifestation = safety marking|glass marking|decal|sticker|frosting|marking on glass|visibility strip|dots|frosted band
critical location|safe breakage|break safely = safety glass|safety glazing|toughened|laminated
annealed = ordinary glass|float glass|plain glass
window < casement|sash
rooflight = skylight|roof light|roof window
cleaning|clean = cleaner|wash windows
maintenance = servicing|upkeep
lift|elevator|lifting device = passenger elevator
car|lift car|elevator car = cab|cabin
platform lift|lifting platform = wheelchair lift|vertical platform
stairlift|stair lift = chair lift
hoistway|lift well|lift shaft = elevator shaft
escalator = moving stair
toilet|wc|water closet|sanitary = loo|restroom|rest room|washroom|toilet room|commode|bog
toilet|bathing|sanitary < bathroom
wc|water closet < pan|bowl
cubicle|compartment|toilet compartment = toilet stall|stall
unisex = single user|gender neutral
lavatory|washbasin|basin|sink = wash basin|hand basin|vanity|handbasin
faucet|tap = mixer
bathtub|bath|tub = bath tub
shower spray|shower head = showerhead|hand shower|handheld shower
roll in|level access = wheel in|curbless|wet room
dispenser = toilet roll|roll holder|paper holder
toilet paper = toilet roll|loo roll|tissue
flush = flushing|flusher
drinking fountain = water fountain|bubbler|water cooler
spout = nozzle
baby changing|nappy changing = diaper|changing table
changing|dressing|fitting room|locker room = change room
coat hook|clothes hook = peg
shelf|shelves = shelving
bench|seat = seating
counter|desk|work surface|worktop = countertop|work top
reception|service counter|sales = front desk|help desk|cashier|till
check out = checkout|cash register|till
dining|refreshment|restaurant = cafe|canteen|cafeteria|diner|eatery|coffee shop
kitchen = kitchenette|tea point|galley|pantry
refrigerator|freezer = fridge
range|cooktop|hob = stove|cooker
washing machine|clothes dryer = washer|laundry
automatic teller|fare machine = atm|cash machine|cashpoint|ticket machine
telephone = phone|payphone
tty = textphone|text telephone
sign|signage = signboard|nameplate|plaque|wayfinding
character|letter = lettering|text|font
tactile|raised = embossed
pictogram|symbol = icon
detectable warning|tactile paving|hazard warning|truncated dome|corduroy|blister = tactile warning|warning surface|tactile strip|bumps
contrast visually|visual contrast|light reflectance|lrv = colour contrast|color contrast|tonal contrast|stand out
assistive listening|hearing enhancement|induction loop = hearing loop|hearing aid
hearing|communication feature = deaf|hard of hearing
visually impaired|sight|vision impairment = blind|partially sighted|low vision
accessible|disabled|wheelchair|disability = handicap|handicapped|blue badge|barrier free|step free
mobility feature < wheelchair
ambulant|ambulatory = walking aid|crutches
parking|car park = parking lot|carpark|garage|lot
parking space|parking bay|bay = parking stall|stall|parking spot|spot|car space
access aisle|accessibility zone|access zone = striped area|hatched|hatching|transfer zone|striped aisle|striped
passenger loading zone|setting down = drop off|pick up|dropoff
vehicle|vehicular < car|truck|lorry|van
loading bay = loading dock|dock
bus stop|boarding and alighting = bus shelter
carpet = rug
grating|opening = grate|grille|drain cover
dwelling|dwellinghouse|residential|flat = house|home|apartment|domestic|bungalow|maisonette|residence|condo|housing|townhouse|cottage
office = office block|office building
wheelchair = wheelchair user
common|communal = shared
block of flats|building containing flats|buildings that contain flats = apartment block|apartment building
hotel|transient lodging|sleeping accommodation = motel|guest house|inn|hostel
guest room|bedroom|sleeping room = hotel room|guestroom
other residential|residential < hotel|hostel|student|dormitory|boarding house
care home|residential care = nursing home|old people|elderly|retirement home
institutional < care home|nursing home|hospital
hospital|medical care|health care|healthcare = clinic
patient < ward
shop|commercial|retail|sales = store|supermarket|mall|shopping|boutique
storage|store|warehouse = storeroom|stockroom|depot
industrial|factory = workshop|manufacturing
school|educational = classroom|college
assembly|auditorium|audience|spectator = cinema|theatre|theater|stadium|arena|lecture hall|concert hall|movie|venue|grandstand
assembly|recreation < hall|gym|church|nightclub|museum|leisure
bar|public house = pub
plant room|plant|machinery space = boiler room|mechanical room|plantroom
children|child = kid|toddler|infant|nursery|kindergarten|preschool
people|person|occupant|user = head|heads|staff|folk|occupancy|headcount|occupant load
floor space factor = occupant density|occupancy density|per head|per person|occupancy factor|load factor|density
employee|staff = worker
companion = carer|friend|helper
cell|detention = jail|prison
courtroom|judicial = court room|courthouse
swimming pool|pool = swimming bath
spa = hot tub|jacuzzi|whirlpool
pool lift = pool hoist
play area|play component = playground|play equipment
boat slip = berth|mooring
boating < marina
pier = jetty|dock
exercise machine = gym equipment|treadmill|fitness
amusement ride = roller coaster|theme park|fairground
storey|floor|story = level
top storey = top floor|highest floor|uppermost
basement|below ground = cellar|underground|below grade
gallery|mezzanine = mezz
balcony < terrace|deck|veranda
entrance|entry = way in|ways in|front door|main door
external wall = facade|outside wall|outer wall|elevation
external surface|external wall|cladding < facade|rainscreen
boundary = property line|site edge|plot line|lot line|neighbour|fence line
party wall|separating wall|wall common to = shared wall
partition|wall < screen
lining = wall finish|ceiling finish|surface finish|wall covering|panelling
exit|escape route|way out = fire exit|egress|fire escape|emergency exit|ways out|exit route|means of escape
escape|evacuation|evacuate = get out|flee|leave|egress
final exit = exit to the street|exit to outside|street exit
travel distance = escape distance|walking distance|distance to an exit|walk
one direction|single direction|dead end|single escape route = one way|one way out|only one exit|single exit|cul de sac|only one way
more than one direction|alternative escape|alternative exit = two ways|two directions|either way|both directions|two exits|both ways|choice of
direction of escape = outwards|outward
inner room|access room = room within a room|through another room|room off a room|room inside
simultaneous = at once|all together|same time
phased = staged|floor by floor|in stages
refuge|area of refuge = wait for rescue|waiting space|safe area|waiting area|area of rescue
protected stair|escape stair|protected stairway = fire stair|emergency stair|exit stair|enclosed stair
protected corridor = fire rated corridor|fire corridor
fire door|fire doorset = smoke door|fire rated door
fire resistance|fire resisting|rei = fire rating|fire rated|fire protection|fireproof|resist fire|withstand fire|rating
element of structure|structural frame|structure|loadbearing = steelwork|frame|load bearing
compartment|compartmentation = fire zone|fire cell|fire area|fire compartment
compartment wall = fire wall|firewall
divide|subdivide|separate = split|break up|partitioned
cavity barrier = cavity closer|fire barrier|void barrier
cavity|concealed space|void = plenum
fire stopping|seal = firestop|fire collar|penetration seal
pass through|penetrate = go through|run through|poke through
duct|ductwork = ducting
pipe = pipework|piping
sprinkler|suppression = sprinklered
alarm|detection|detector = smoke alarm|sounder
call point = break glass|pull station
escape lighting|emergency lighting = emergency light
smoke outlet|smoke vent|vent|ventilation = aov|smoke extract|smoke clearance|ventilate
unprotected area < window|unrated
combustible|class a2|reaction to fire = flammable|non combustible|burn|euroclass
thermoplastic = plastic|polycarbonate|acrylic
pumping appliance|pump appliance|fire appliance|appliance|pump|fire and rescue service vehicle = fire engine|fire truck|fire tender|tender
high reach = aerial platform|turntable ladder|ladder truck|aerial appliance|cherry picker
fire and rescue service|fire service|firefighter = fire brigade|fire department|fire crew|firemen|brigade
firefighting|fire fighting = fireman|firefighter|fire fighter
fire main|dry main|wet main = dry riser|wet riser|rising main|standpipe
hydrant = fire plug
gateway|gate = site gate
road|access route|roadway = driveway|drive|street|access road
reverse = back up|back out|backing
refuse|waste = bin|rubbish|trash|garbage
panic|fastening|lock = push bar|crash bar
alteration|altered|existing = refurbishment|renovation|remodel|retrofit|refurb|refit
historic = listed building|heritage
centerline|centre line|center|centre = middle|centreline
change of direction|change direction = turn|corner|bend|dog leg
fixed|permanent = built in
colour|color = shade
drainage|drain = soil pipe
action|task = to do|todo
agreed|decided|resolved = decision|settled
due|deadline = by when
`;
