# Model-written and model-labelled. A request with no study should be asked about.
- say: "Morning! Hope the move went well. I'm rewriting the p-chem lab handout, and the students always complain that the benzene example is too big to follow, so I'm switching to something smaller. Could you get me the standard entropy of gaseous sulfur dioxide at 350 K? In J/mol/K please, or they'll panic."
  study: 'report(entropy(molecule("sulfur dioxide"), temperature=350), unit="J/mol/K")'
- say: "So our reactor guy insists the shift stage is thermodynamically dead above a certain point, and we've argued about it for 3 weeks now. We run over a copper catalyst, but forget that, I only care about the gas. What's the free energy change for CO + H2O -> CO2 + H2 at 500 K and at 900 K? kJ/mol."
  study: 'report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=[500, 900]), unit="kJ/mol")'
- say: "Dear Dr Okafor, I am a second-year student in the matrix isolation group. We see an unassigned band near 1767 cm-1 in our argon matrices and my supervisor suspects formic acid. Would you be so kind as to compute the infrared spectrum of formic acid with the BLYP functional? Many thanks in advance."
  study: ['method(functional="BLYP"); report(ir_spectrum(molecule("formic acid")))', 'method(functional="BLYP"); report(ir_intensities(molecule("formic acid")))']
- say: "ok so referee 2 (of course) thinks our isotope effect is too large to be real. Before I write something rude I'd like a number to lean on. Can you work out the zero-point energy of ordinary methane minus that of fully deuterated methane, in kcal/mol? No rush, the reply isn't due for 10 days."
  study: 'report(zero_point_energy(molecule("methane")) - zero_point_energy(set_isotope(molecule("methane"), "D", every=True)), unit="kcal/mol")'
- say: "We've got beamtime next month and I have to choose the photon range. Last time, with acetone, we started too high and missed the onset completely, which was embarrassing. This time the sample is furan. Could you give me its adiabatic ionisation energy in eV?"
  study: 'report(ionisation_energy(molecule("furan"), relax=True), unit="eV")'
- say: "I was telling the group about the old methylene controversy over lunch and nobody believed that theory won that one. The classic papers used CI, but I'm curious how plain PBE does. Please get the singlet-triplet splitting of CH2, letting each state find its own geometry, in kcal/mol."
  study: ['method(functional="PBE"); report(spin_gap(molecule("CH2"), relax=True), unit="kcal/mol")', 'method(functional="PBE"); report(spin_gap(molecule("CH2"), multiplicities=(1, 3), relax=True), unit="kcal/mol")', 'method(functional="PBE"); report(spin_gap(molecule("CH2"), multiplicities=(3, 1), relax=True), unit="kcal/mol")']
- say: "Hi, formulation team here. We've been told to get rid of dichloromethane in the process and ethanol is the front-runner to replace it. I'm not a computational person, so apologies if this is naive, but could you calculate the solvation energy of acetamide in ethanol? kJ/mol is what our spreadsheet uses."
  study: ['method(solvent="ethanol"); report(solvation_energy(molecule("acetamide")), unit="kJ/mol")', 'method(solvent="ethanol"); report(solvation_energy(molecule("acetamide"), relax=True), unit="kJ/mol")']
- say: "I'm giving the departmental talk on Friday and slide 14 is a wall of text. A picture would save it. The pyrrole one you made last year looked great, so could you optimise pyridine and send me a cube file of its LUMO? I'll do the rendering myself."
  study: 'report(orbital_cube(relax(molecule("pyridine")), orbital="LUMO"))'
- say: "Been fighting with a force field all week. The charges I inherited came out of some AM1 script a postdoc wrote in 2011, and I don't trust them as far as I can throw them. As a sanity check, would you get me Mulliken charges for acetonitrile? Nothing fancy."
  study: ['report(atomic_charges(molecule("acetonitrile")))', 'report(atomic_charges(relax(molecule("acetonitrile"))))']
- say: "Our microwave spectrum of 1-propanol is a forest, and we suspect several rotamers survive the expansion in neon. It would help enormously to know what's in the nozzle to begin with. Could you rank the 4 lowest conformers and give me their populations at 320 K?"
  study: 'report(conformer_ranking(molecule("1-propanol"), count=4, temperature=320))'
- say: "For the problem set I want the students to fit a Morse curve by themselves, rather than copy the H2 one out of the book like every year. Would you generate the data? Energies of hydrogen fluoride at bond lengths of 0.8, 0.9, 1.0, 1.1 and 1.3 angstrom. Just the raw points, they do the rest."
  study: 'report(energy(set_distance(molecule("hydrogen fluoride"), [0.8, 0.9, 1.0, 1.1, 1.3])))'
- say: "Funny thing came up in my viva rehearsal: I said phosphines keep their configuration and amines don't, was asked for a number, and completely froze. I know the ammonia value by heart now. Could you compute the inversion barrier of PH3 for me, in kJ/mol, so it doesn't happen again?"
  study: 'report(inversion_barrier(molecule("PH3")), unit="kJ/mol")'
- say: "Hey, the queue is finally empty, so let's use it. I put two waters in \"my dimer.xyz\" and I'd like to watch whether the hydrogen bond holds together when it's a bit warm. Run molecular dynamics on it at 150 K for 400 fs, please. Take 2 nodes if you need them, and I owe you a coffee."
  study: 'report(molecular_dynamics(structure("my dimer.xyz"), temperature=150, duration=400))'
- say: "We're picking an additive for the electrolyte and the boss wants a shortlist by tomorrow. The lithium salt is already fixed, so that's not the question. The candidates are acetonitrile, dimethyl carbonate, ethylene carbonate and tetrahydrofuran. Please calculate the HOMO energy of each and sort them from the lowest up."
  study: ['report(ranked(homo(molecule(["acetonitrile", "dimethyl carbonate", "ethylene carbonate", "tetrahydrofuran"]))))', 'report(ranked(homo(relax(molecule(["acetonitrile", "dimethyl carbonate", "ethylene carbonate", "tetrahydrofuran"])))))']
- say: "Greetings from the mass spec basement. We do chemical ionisation with isobutane, and one analyte is giving us far more signal than I expected. The tables are probably right, but I'd like an independent opinion. What do you get for the proton affinity of dimethylamine with B3LYP?"
  study: 'method(functional="B3LYP"); report(proton_affinity(molecule("dimethylamine")))'
- say: "I'm tidying up a combustion mechanism with 212 reactions and one of the thermo entries looks like a typo from the eighties. I don't need the whole mechanism redone, don't worry. All I need is the O-O bond dissociation enthalpy of hydrogen peroxide, in kcal/mol, to see which source to believe."
  study: ['report(bond_dissociation_enthalpy(molecule("hydrogen peroxide"), elements="O-O"), unit="kcal/mol")']
- say: "How much heat comes out when a mole of methanol vapour burns completely to CO2 and steam?"
  study: 'report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"]))'
- say: "I need to know how many joules it takes to warm a mole of CO2 gas by one kelvin at constant pressure, around 600 K."
  study: ['report(heat_capacity(molecule("CO2"), temperature=600), unit="J/mol/K")', 'report(heat_capacity(molecule("CO2"), temperature=600))']
- say: "Would N2O4 fall apart into NO2 of its own accord at 400 K and 1 bar?"
  study: ['report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=400, pressure=1))']
- say: "If I put nitrous oxide in the FTIR gas cell, where will the peaks show up and how strong will they be?"
  study: ['report(ir_intensities(molecule("nitrous oxide")))', 'report(ir_spectrum(molecule("nitrous oxide")))']
- say: "Swap the hydrogen in HCl for deuterium. At what wavenumber does it vibrate then?"
  study: ['report(frequencies(set_isotope(molecule("HCl"), "D")))', 'report(frequencies(set_isotope(molecule("HCl"), "D", every=True)))', 'report(frequencies(set_isotope(molecule("HCl"), "D")), unit="cm-1")', 'report(frequencies(set_isotope(molecule("HCl"), "D", every=True)), unit="cm-1")']
- say: "What does it cost to knock one electron out of hydrogen sulfide, before the nuclei have time to move?"
  study: ['report(ionisation_energy(molecule("hydrogen sulfide")))', 'report(ionisation_energy(relax(molecule("hydrogen sulfide"))))']
- say: "Does the cyano radical want an extra electron, and by how many eV?"
  study: ['report(electron_affinity(molecule("cyano radical")), unit="eV")', 'report(electron_affinity(molecule("cyano radical"), relax=True), unit="eV")']
- say: "Show me where the unpaired electron lives in the allyl radical, as something I can load into VMD."
  study: ['report(density_cube(molecule("allyl radical"), spin_density=True))', 'report(density_cube(relax(molecule("allyl radical")), spin_density=True))']
- say: "How much happier is urea sitting in water than out in vacuum, energy-wise?"
  study: ['method(solvent="water"); report(solvation_energy(molecule("urea")))', 'method(solvent="water"); report(solvation_energy(molecule("urea"), relax=True))']
- say: "How easily does a static electric field distort the electron cloud of carbon disulfide?"
  study: ['report(polarizability(molecule("carbon disulfide")))', 'report(polarizability(molecule("carbon disulfide"), relax=True))']
- say: "In formamide, which atoms end up a bit positive and which a bit negative? A number for each, please."
  study: ['report(atomic_charges(molecule("formamide")))', 'report(atomic_charges(relax(molecule("formamide"))))']
- say: "Which of its floppy shapes does ethylene glycol prefer, and what fraction of the molecules is in each?"
  study: 'report(conformer_ranking(molecule("ethylene glycol")))'
- say: "How hard is it to spin the methyl group of methylamine all the way round the C-N bond?"
  study: ['report(rotation_barrier(molecule("methylamine"), elements="C-N"))', 'report(rotation_barrier(molecule("methylamine")))']
- say: "How high is the hill that HNC has to get over to turn into HCN?"
  study: 'report(neb(molecule("HNC"), molecule("HCN")))'
- say: "Let an ammonia molecule jiggle about at 500 K for a quarter of a picosecond and send me the movie."
  study: 'report(molecular_dynamics(molecule("ammonia"), temperature=500, duration=250))'
- say: "With no solvent around, which gives up its proton more readily, acetic acid or phenol?"
  study: ['report(gas_phase_acidity(molecule(["acetic acid", "phenol"])))', 'report(ranked(gas_phase_acidity(molecule(["acetic acid", "phenol"]))))', 'report(lowest(gas_phase_acidity(molecule(["acetic acid", "phenol"]))))']
- say: "dHf ketene, kJ/mol"
  study: 'report(formation_enthalpy(molecule("ketene")), unit="kJ/mol")'
- say: "C2H2 + 2 H2 -> C2H6 ΔH 400K"
  study: ['report(reaction_enthalpy(["C2H2", "H2"], ["C2H6"], temperature=400))']
- say: "ozone opt+freq pbe0"
  study: ['method(functional="PBE0"); report(frequencies(molecule("ozone")))', 'method(functional="PBE0"); report(relax(molecule("ozone"))); report(frequencies(molecule("ozone")))', 'method(functional="PBE0"); report(frequencies(relax(molecule("ozone"))))']
- say: "ZPE ND3"
  study: 'report(zero_point_energy(set_isotope(molecule("NH3"), "D", every=True)))'
- say: "H3O+ bond angle?"
  study: ['report(relax(molecule("H3O+")))', 'report(geometry(relax(molecule("H3O+")), measures="angles"))']
- say: "O2 S-T gap, vertical, eV"
  study: ['report(spin_gap(molecule("O2")), unit="eV")', 'report(spin_gap(molecule("O2"), multiplicities=(1, 3)), unit="eV")', 'report(spin_gap(molecule("O2"), multiplicities=(3, 1)), unit="eV")']
- say: "acetone dipole, implicit mesitylene"
  study: ['method(solvent="mesitylene"); report(dipole(molecule("acetone")))', 'method(solvent="mesitylene"); report(dipole(relax(molecule("acetone"))))']
- say: "thiophene HOMO-1 cube pls"
  study: 'report(orbital_cube(molecule("thiophene"), orbital="HOMO-1"))'
- say: "ESP cube, water.xyz, hgrid 0.35"
  study: 'method(hgrid=0.35); report(potential_cube(structure("water.xyz")))'
- say: "mulliken CC(=O)Cl"
  study: 'report(atomic_charges(smiles("CC(=O)Cl")))'
- say: "n-pentane conformers, top 3, D3"
  study: ['method(dispersion="d3"); report(conformer_ranking(molecule("n-pentane"), count=3))']
- say: "H2O2 rigid torsion scan 0-180 step 30"
  study: 'report(energy(set_dihedral(molecule("H2O2"), [0, 30, 60, 90, 120, 150, 180])))'
- say: "ethane rot. barrier, rigid, meV"
  study: 'report(rotation_barrier(molecule("ethane"), relax=False), unit="meV")'
- say: "AIMD methanol 350K 600 steps dt 0.4 fs"
  study: 'report(molecular_dynamics(molecule("methanol"), temperature=350, steps=600, timestep=0.4))'
- say: "smallest gap: furan / pyrrole / thiophene"
  study: ['report(lowest(gap(molecule(["furan", "pyrrole", "thiophene"]))))', 'report(ranked(gap(molecule(["furan", "pyrrole", "thiophene"]))))']
- say: "adiab. EA NO2"
  study: 'report(electron_affinity(molecule("NO2"), relax=True))'
- say: ["Gibbs energy of reaction for N2 + 3 H2 -> 2 NH3, please.", "Right, but the plant runs at 700 K and 150 bar."]
  before: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"]))'
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=150))'
- say: ["Could I have the harmonic frequencies of formaldehyde?", "Lovely. Same thing with both hydrogens deuterated, instead."]
  before: 'report(frequencies(molecule("formaldehyde")))'
  study: 'report(frequencies(set_isotope(molecule("formaldehyde"), "D", every=True)))'
- say: ["vertical IP of ammonia", "actually let the cation relax"]
  before: 'report(ionisation_energy(molecule("ammonia")))'
  study: 'report(ionisation_energy(molecule("ammonia"), relax=True))'
- say: ["What's the solvation energy of methanol in water?", "And if the solvent were mesitylene rather than water?"]
  before: 'method(solvent="water"); report(solvation_energy(molecule("methanol")))'
  study: 'method(solvent="mesitylene"); report(solvation_energy(molecule("methanol")))'
- say: ["Make a cube of the HOMO of butadiene.", "oops, I meant the empty one just above it"]
  before: 'report(orbital_cube(molecule("butadiene"), orbital="HOMO"))'
  study: 'report(orbital_cube(molecule("butadiene"), orbital="LUMO"))'
- say: ["Dipole moments of CH3F and CH3Cl.", "Throw in CH3Br as well and sort them, biggest first."]
  before: 'report(dipole(molecule(["CH3F", "CH3Cl"])))'
  study: 'report(ranked(dipole(molecule(["CH3F", "CH3Cl", "CH3Br"])), descending=True))'
- say: ["Energy of CO at 1.05, 1.10 and 1.15 angstrom.", "Still going down at the end. Add 1.20 and 1.25."]
  before: 'report(energy(set_distance(molecule("CO"), [1.05, 1.10, 1.15])))'
  study: 'report(energy(set_distance(molecule("CO"), [1.05, 1.10, 1.15, 1.20, 1.25])))'
- say: ["I would like the inversion barrier of ammonia with PBE.", "Please repeat with B3LYP instead, and express it in wavenumbers."]
  before: 'method(functional="PBE"); report(inversion_barrier(molecule("ammonia")))'
  study: 'method(functional="B3LYP"); report(inversion_barrier(molecule("ammonia")), unit="cm-1")'
- say: ["Run 200 fs of MD on water.xyz at 300 K.", "Twice as long, same temperature."]
  before: 'report(molecular_dynamics(structure("water.xyz"), temperature=300, duration=200))'
  study: 'report(molecular_dynamics(structure("water.xyz"), temperature=300, duration=400))'
- say: ["Get me the Mulliken charges on pyridine.", "Now stick a proton on it and give me the charges of that instead."]
  before: 'report(atomic_charges(molecule("pyridine")))'
  study: ['report(atomic_charges(protonate(molecule("pyridine"))))', 'report(atomic_charges(relax(protonate(molecule("pyridine")))))']
- say: ["Rank the conformers of glycine.", "Biologists are asking, so put it in implicit water and give the populations at 310 K."]
  before: 'report(conformer_ranking(molecule("glycine")))'
  study: 'method(solvent="water"); report(conformer_ranking(molecule("glycine"), temperature=310))'
- say: ["Optimise singlet SiH2.", "cheers, now do the triplet instead"]
  before: 'report(relax(molecule("SiH2", multiplicity=1)))'
  study: 'report(relax(molecule("SiH2", multiplicity=3)))'
- say: ["Entropy of propane at 400 K?", "I'll need Cp too, at that temperature."]
  before: 'report(entropy(molecule("propane"), temperature=400))'
  study: 'report(entropy(molecule("propane"), temperature=400)); report(heat_capacity(molecule("propane"), temperature=400))'
- say: ["O-H bond dissociation enthalpy of methanol, in kcal/mol", "Scrap that bond, it's the C-O I care about."]
  before: 'report(bond_dissociation_enthalpy(molecule("methanol"), elements="O-H"), unit="kcal/mol")'
  study: 'report(bond_dissociation_enthalpy(molecule("methanol"), elements="C-O"), unit="kcal/mol")'
- say: ["Compute the HOMO-LUMO gaps of benzene, naphthalene, azulene and styrene.", "Only keep the ones under 4 eV."]
  before: 'report(gap(molecule(["benzene", "naphthalene", "azulene", "styrene"])))'
  study: 'report(within(gap(molecule(["benzene", "naphthalene", "azulene", "styrene"])), below="4 eV"))'
- say: ["IR spectrum of acetonitrile, if you would.", "The lines are too fat to compare with ours. Make them 8 cm-1 wide."]
  before: 'report(ir_spectrum(molecule("acetonitrile")))'
  study: 'report(ir_spectrum(molecule("acetonitrile"), line_width=8))'
- say: "My coumarin sample glows under the lamp. At what wavelength should I expect it to emit?"
- say: "13C shifts for ethyl acetate vs TMS, asap"
- say: "We've just had a 532 nm laser installed, so could you predict the Raman spectrum of carbon tetrachloride for the calibration?"
- say: "Atomisation energy of N2 at CCSD(T)/cc-pVTZ, for the benchmark table."
- say: "All our kinetics were measured in DMSO, so I need the solvation energy of nitromethane in that."
- say: "Could you run the frequencies on the compound we talked about on Tuesday?"
- say: "Optimise neutral water as a doublet."
- say: "Geometry and orbital levels of [Fe(H2O)6]2+, whenever you get a moment."
- say: "What would the viscosity of liquid ethanol be at 280 K? I suppose you can get it from dynamics."
- say: "I'd like the activation barrier for turning acetaldehyde into the product."
- say: "Give me the dipole of methanol in the gas phase, strictly no solvent, with the implicit water model switched on."
- say: "Stretch the bond in F2 to the length Marta measured and tell me the energy."
- say: "Reaction enthalpy for methane + O2 -> ammonia + water, nothing else in or out."
- say: "Screen our candidate molecules and tell me which is best."
- say: "Heat capacity of ethylene at -50 K please"
- say: "How fast does OH pull a hydrogen off methane at 220 K? I need the rate constant with tunnelling, for our atmospheric model."
- say: "Morning! Hope the move went OK. We grow germanium on sapphire and my student keeps quoting a cell parameter off some wiki, which makes me nervous. Could you work out the equilibrium lattice constant of bulk Ge with PBE? No rush, group meeting isn't until the 14th."
  study: 'method(functional="PBE"); report(lattice_constant(crystal("Ge")))'
- say: "So referee 2 has struck again. Our positron lifetime data are apparently not enough and they want a number from theory. What I need is the vacancy formation energy in aluminium, in a 2x2x2 supercell, with the neighbours allowed to relax. In eV please, since that's what the rest of Table 3 uses."
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))), unit="eV")'
- say: "Dear colleague, I am writing from the surface chemistry group, where we have been recording desorption traces for some 6 months. For the interpretation it would be most helpful to know the adsorption energy of CO on the top site of Al(111), for a 2x2 slab of 3 layers. I would be grateful to have it in kJ/mol. With kind regards, Annelies"
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 1, 1), (2, 2, 3)), "CO", site="top"), unit="kJ/mol")'
- say: "Before she left, Priya put her last structure in data/slab.xyz, and honestly nobody knows whether she ever finished optimising it. Don't move anything, I'd like to see it just as she left it. Can you just tell me the forces on the atoms? Then I'll decide what to do."
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "ok so i'm fitting a toy force field (long story, TIP3P let me down) and need one reference point. the two waters are in \"my dimer.xyz\". could you get me the binding energy at exactly that geometry, PBE with D3, kcal/mol? cheers, coffee's on me"
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: "I'm teaching the solid state course this term, 120 students, heaven help me. Last year I showed them GaAs from a scanned textbook figure and it was unreadable. This time I'd like a band structure of silicon that we computed ourselves. Plain LDA is fine, I'll explain to them why it comes out wrong."
  study: 'method(functional="LDA"); report(band_structure(crystal("Si")))'
- say: "We had an argument at lunch about why our smoke particles always come out as little cubes, and I said I'd settle it with numbers. Would you compute the surface energy of MgO for the (100) and the (110) face? J/m^2 if you can, so that the ceramics people will believe me."
  study: 'report(surface_energy(crystal("MgO"), miller=[(1, 0, 0), (1, 1, 0)]), unit="J/m^2")'
- say: "Hi, it's Tomasz from the high pressure lab. Our neon loading failed again, so I have a free afternoon for the proposal. One number is missing from it, the bulk modulus of diamond. Could you get that from an equation of state with a 6x6x6 k-point mesh? You can use 2 nodes of our allocation."
  study: ['method(kpoints=(6, 6, 6)); report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))', 'method(kpoints=(6, 6, 6)); report(equation_of_state(crystal("diamond")))']
- say: "Sorry to bother you again, I'm the new rotation student. My supervisor says I should stop drawing things in ChemDraw and trusting the angles. Could you please optimise hydrogen sulfide with B3LYP and send me the bond lengths and the angle? I did ammonia in a class once but that's all my experience."
  study: ['method(functional="B3LYP"); report(relax(molecule("hydrogen sulfide")))', 'method(functional="B3LYP"); report(geometry(relax(molecule("hydrogen sulfide"))))']
- say: "We're setting up a Stark deflection experiment, with the beam seeded in argon at 3 bar, and I have to estimate how far the molecules will swing. The species is acetonitrile. Please relax it first and then give me the dipole moment, with PBE0 throughout. Thanks a million."
  study: 'method(functional="PBE0"); report(dipole(relax(molecule("acetonitrile"))))'
- say: "I know, I know, Kohn-Sham levels aren't the real thing, you've told me 100 times. But I only want a trend for one slide. Give me the HOMO-LUMO gaps of benzene, naphthalene and anthracene in eV and I promise not to overinterpret them."
  study: ['report(gap(molecule(["benzene", "naphthalene", "anthracene"])), unit="eV")', 'report(gap(relax(molecule(["benzene", "naphthalene", "anthracene"]))), unit="eV")']
- say: "Back in 1994 I did all this in Gaussian and never had to think about grids, so bear with an old man. Before we start anything serious I want to see that the total energy of carbon monoxide is converged. Try hgrid 0.5, 0.45, 0.4, 0.35 and 0.3, and stop once it has settled to within 1 mHa."
  study: 'report(converge(energy(molecule("CO"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: "For the introduction of my thesis I want to show the famous overbinding with my own numbers rather than just citing it. My officemate already used O2 for hers, so let's do something else. Could I have the atomization energy of methane with LDA, PBE and BLYP, in kcal/mol? Submission is in 5 weeks, argh."
  study: ['report(atomization_energy(molecule("methane"), functional=["LDA", "PBE", "BLYP"]), unit="kcal/mol")', 'report(atomization_energy(molecule("methane"), relax=True, functional=["LDA", "PBE", "BLYP"]), unit="kcal/mol")']
- say: "Our crystals out of toluene show the rings packed face to face, and I'd like a feel for what that is worth in the simplest model. Take two benzenes stacked at 3.4, 3.7, 4.0 and 4.3 angstrom and give me the binding energy at each. Do put the D3 correction on, otherwise I gather it's pointless."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.3])))'
- say: "Hey, a question came up in my tutorial and I bluffed, so now I need to check. We'd been talking about butane and somebody asked about the C2H6O isomers. Optimise ethanol and dimethyl ether and tell me how far the ether's energy lies above the alcohol's, in kJ/mol. Just electronic energies, nothing thermal."
  study: ['report(energy(relax(molecule("dimethyl ether"))) - energy(relax(molecule("ethanol"))), unit="kJ/mol")', 'report(reaction_energy(["ethanol"], ["dimethyl ether"], relax=True), unit="kJ/mol")']
- say: "The cluster was reinstalled over the weekend and the admins swear that nothing has changed. I don't believe them. As a sanity check, would you run a single point energy of formaldehyde with BLYP at hgrid 0.35? One node and 20 minutes should be plenty, and I'll compare it with my notebook."
  study: 'method(functional="BLYP", hgrid=0.35); report(energy(molecule("formaldehyde")))'
- say: "How hard is it to squeeze bulk MgO uniformly? I'm after the usual number in GPa."
  study: ['report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))', 'report(equation_of_state(crystal("MgO")))']
- say: "What's the least energy an electron needs to escape into vacuum through the (100) face of aluminium?"
  study: ['report(work_function(surface(crystal("Al"), (1, 0, 0))))', 'report(work_function(surface(crystal("Al"), (1, 0, 0)), relax=True))']
- say: "Left to itself, how long does the edge of the cubic cell of rock salt NaCl want to be?"
  study: ['report(lattice_constant(crystal("NaCl")))', 'report(relax_cell(crystal("NaCl")))']
- say: "I wonder how strongly one water molecule sticks when it lands on top of a magnesium of MgO(100). A 2x2 patch, two layers deep, will do."
  study: 'report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0), (2, 2, 2)), "water", site="Mg"))'
- say: "Tell me what it costs to swap one atom of a 2x2x2 silicon supercell for germanium."
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "Ge"))'
- say: "In \"my dimer.xyz\", does one water end up with some of the other's electrons? How much per molecule?"
  study: ['report(fragment_charges(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"), by="molecule"))']
- say: "In crystalline diamond, how far above the top of the valence band do the conduction states begin?"
  study: 'report(band_gap(crystal("diamond")))'
- say: "Let the atoms in water.xyz settle until nothing is pulling on them, and show me where they end up."
  study: 'report(relax(structure("water.xyz")))'
- say: "How lopsided is the charge in chloromethane? In debye, if you would."
  study: ['report(dipole(molecule("chloromethane")))', 'report(dipole(relax(molecule("chloromethane"))))']
- say: "Suppose I tore an ethylene molecule completely apart into six free atoms. How much energy would I have to put in?"
  study: ['report(atomization_energy(molecule("ethylene")))', 'report(atomization_energy(molecule("ethylene"), relax=True))']
- say: "Just how bent is SO2 when it's sitting at its minimum?"
  study: ['report(relax(molecule("SO2")))', 'report(geometry(relax(molecule("SO2")), measures="angles"))']
- say: "For pyridine, what's the spacing between the last filled level and the first empty one?"
  study: ['report(gap(molecule("pyridine")))', 'report(gap(relax(molecule("pyridine"))))']
- say: "What does it take to knock one electron out of ammonia, so fast that the nuclei have no time to move?"
  study: ['report(ionisation_energy(molecule("ammonia")))', 'report(ionisation_energy(relax(molecule("ammonia"))))']
- say: "How far apart do the two nuclei in F2 like to sit, according to LDA and according to PBE0?"
  study: 'report(relax(molecule("F2"), functional=["LDA", "PBE0"]))'
- say: "Of HF, HCl and HBr, which one is the most polar?"
  study: ['report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))', 'report(highest(dipole(relax(molecule(["HF", "HCl", "HBr"])))))', 'report(dipole(molecule(["HF", "HCl", "HBr"])))', 'report(ranked(dipole(molecule(["HF", "HCl", "HBr"])), descending=True))']
- say: "Do two methanes hold on to each other at all with their centres 3.8 Å apart, and by how much? Use D3."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("methane", distance=3.8)))'
- say: "LiF a0, LDA"
  study: 'method(functional="LDA"); report(lattice_constant(crystal("LiF")))'
- say: "DOS bulk Al, 8x8x8 kpts"
  study: 'method(kpoints=(8, 8, 8)); report(density_of_states(crystal("Al")))'
- say: "O vacancy Ef, MgO 2x2x2, singlet"
  study: 'report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="O", multiplicity=1))'
- say: "Al(111) surf. energy, 5 layers"
  study: ['report(surface_energy(crystal("Al"), miller=(1, 1, 1), layers=5))', 'report(surface_energy(surface(crystal("Al"), (1, 1, 1), layers=5)))']
- say: "Eads H / Al(100) 2x2x4, bridge"
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0), (2, 2, 4)), "H", site="bridge"))'
- say: "water.xyz -> HOMO cube"
  study: 'report(orbital_cube(structure("water.xyz"), orbital="HOMO"))'
- say: "fragment purities, \"my dimer.xyz\""
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: "relax data/slab.xyz, Mg frozen"
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "PH3 opt pbe0"
  study: 'method(functional="PBE0"); report(relax(molecule("PH3")))'
- say: "acetone dipole?"
  study: ['report(dipole(molecule("acetone")))', 'report(dipole(relax(molecule("acetone"))))']
- say: "furan H-L gap, PBE vs BLYP"
  study: ['report(gap(molecule("furan"), functional=["PBE", "BLYP"]))', 'report(gap(relax(molecule("furan"), functional=["PBE", "BLYP"])))']
- say: "CO2 atomisation kJ/mol thx"
  study: ['report(atomization_energy(molecule("CO2")), unit="kJ/mol")', 'report(atomization_energy(molecule("CO2"), relax=True), unit="kJ/mol")']
- say: "Etot HCN, crmult 5/6/7"
  study: 'report(energy(molecule("HCN"), crmult=[5, 6, 7]))'
- say: "triplet CH2 geom"
  study: 'report(relax(molecule("CH2", multiplicity=3)))'
- say: "SP hydroxide, implicit water"
  study: 'method(solvent="water"); report(energy(molecule("hydroxide")))'
- say: "N2 E(r): 1.0 1.05 1.1 1.15 1.2 Å"
  study: 'report(energy(set_distance(molecule("N2"), [1.0, 1.05, 1.1, 1.15, 1.2])))'
- say: ["Could you find the lattice constant of silicon with PBE?", "Looks a bit large to me. Put LDA next to it."]
  before: 'method(functional="PBE"); report(lattice_constant(crystal("Si")))'
  study: 'report(lattice_constant(crystal("Si"), functional=["PBE", "LDA"]))'
- say: ["Work function of Al(111), please.", "Oops, the sample is actually the (110) face."]
  before: 'report(work_function(surface(crystal("Al"), (1, 1, 1))))'
  study: 'report(work_function(surface(crystal("Al"), (1, 1, 0))))'
- say: ["I need the adsorption energy of CO on the Mg site of MgO(100), 2x2 with 3 layers.", "the paper we're comparing with used LDA, so we'd better do the same"]
  before: 'report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0), (2, 2, 3)), "CO", site="Mg"))'
  study: 'method(functional="LDA"); report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0), (2, 2, 3)), "CO", site="Mg"))'
- say: ["Vacancy formation energy in a 3x3x3 supercell of Al.", "That'll take forever. Skip the relaxation."]
  before: 'report(vacancy_energy(supercell(crystal("Al"), (3, 3, 3))))'
  study: 'report(vacancy_energy(supercell(crystal("Al"), (3, 3, 3)), relax=False))'
- say: ["What's the dipole of the structure in water.xyz?", "And now the same for \"my dimer.xyz\" instead."]
  before: 'report(dipole(structure("water.xyz")))'
  study: 'report(dipole(structure("my dimer.xyz")))'
- say: ["band gap of bulk GaAs", "nice, can I see the whole band structure as well"]
  before: 'report(band_gap(crystal("GaAs")))'
  study: 'report(band_gap(crystal("GaAs"))); report(band_structure(crystal("GaAs")))'
- say: ["Give me the net charge on each fragment of \"my dimer.xyz\".", "I would also like the bond order between them."]
  before: 'report(fragment_charges(structure("my dimer.xyz")))'
  study: 'report(fragment_charges(structure("my dimer.xyz"))); report(bond_orders(structure("my dimer.xyz")))'
- say: ["Total energy of bulk aluminium with a 4x4x4 k mesh.", "I don't trust that for a metal. Go to 10x10x10, with a smearing of 0.01 Ha."]
  before: 'method(kpoints=(4, 4, 4)); report(energy(crystal("Al")))'
  study: 'method(kpoints=(10, 10, 10), smearing=0.01); report(energy(crystal("Al")))'
- say: ["Dipole moment of formamide, please.", "Hmm, would you optimise the geometry before taking it?"]
  before: 'report(dipole(molecule("formamide")))'
  study: 'report(dipole(relax(molecule("formamide"))))'
- say: ["HOMO-LUMO gap of thiophene with LDA", "throw in furan and pyrrole too"]
  before: 'method(functional="LDA"); report(gap(molecule("thiophene")))'
  study: 'method(functional="LDA"); report(gap(molecule(["thiophene", "furan", "pyrrole"])))'
- say: ["What is the atomization energy of ammonia?", "I'm an organic chemist, I only think in kcal/mol."]
  before: 'report(atomization_energy(molecule("ammonia")))'
  study: 'report(atomization_energy(molecule("ammonia")), unit="kcal/mol")'
- say: ["Optimise O2 for me.", "Right, and the superoxide anion in its place?"]
  before: 'report(relax(molecule("O2")))'
  study: ['report(relax(molecule("O2", charge=-1)))', 'report(relax(molecule("superoxide")))']
- say: ["Energy of ethane at hgrid 0.45 and 0.4.", "Still moving. Extend the series with 0.35 and 0.3."]
  before: 'report(energy(molecule("ethane"), hgrid=[0.45, 0.4]))'
  study: 'report(energy(molecule("ethane"), hgrid=[0.45, 0.4, 0.35, 0.3]))'
- say: ["Binding energy of two ethylenes stacked 3.8 angstrom apart, with D3.", "How does it come out with no dispersion correction? Just that one."]
  before: 'method(dispersion="d3"); report(binding_energy(dimer("ethylene", distance=3.8)))'
  study: ['method(dispersion="none"); report(binding_energy(dimer("ethylene", distance=3.8)))', 'report(binding_energy(dimer("ethylene", distance=3.8)))']
- say: ["Please relax methanol using BLYP.", "My boss insists on B3LYP, so change that. Sorry!"]
  before: 'method(functional="BLYP"); report(relax(molecule("methanol")))'
  study: 'method(functional="B3LYP"); report(relax(molecule("methanol")))'
- say: ["Where is the HOMO of phenol, in eV?", "Scrap that, it's the LUMO that matters here."]
  before: 'report(homo(molecule("phenol")), unit="eV")'
  study: 'report(lumo(molecule("phenol")), unit="eV")'
- say: "PBE always underestimates it, so please do the band gap of bulk silicon with PBE0."
- say: "We've got neutron beam time in March. Could you send the phonon dispersion of MgO along Gamma-X beforehand?"
- say: "bcc iron, lattice constant and bulk modulus"
- say: "How strongly does it adsorb on Al(111)?"
- say: "Dope a 2x2x2 silicon supercell and tell me what the substitution costs."
- say: "Please optimise all the atomic positions in data/slab.xyz, but make sure none of the atoms moves."
- say: "For the photoemission paper I'd like G0W0 quasiparticle bands of diamond."
- say: "Starting from water.xyz, fill a box and get me the density of the liquid at room temperature."
- say: "Could you benchmark the ammonia dimer binding energy at CCSD(T)/aug-cc-pVTZ?"
- say: "At what wavelength does naphthalene fluoresce? My sample glows faintly under the lamp."
- say: "dipole of acetone in DMSO pls"
- say: "I'd like the optimised geometry of neutral methane as a doublet."
- say: "Hi! Just the HOMO-LUMO gap with PBE, on a fine grid, by tomorrow if at all possible."
- say: "There's a stray peak in my proton spectrum. What chemical shifts would you predict for ethyl acetate?"
- say: "Optimise [Fe(H2O)6]2+ and tell me the Fe-O distances."
- say: "Stretch the bond in HCl to the length we talked about and give me the energy there."
- say: "Morning! I'm putting together a problem set on the Haber process and the students never believe that heating it hurts the yield. Could you get me the free energy change for N2 + 3 H2 -> 2 NH3 at 300 K and at 700 K? In kJ/mol please, that's what their textbook uses."
  study: 'report(reaction_gibbs_energy(["N2","H2"],["NH3"],temperature=[300,700]),unit="kJ/mol")'
- say: "So referee 2 is back, and this time he doubts our assignment of the band at 1746 in the matrix data. I'd like to shut this down quickly. Would you simulate the infrared spectrum of formaldehyde with B3LYP? No rush, the response is due in 3 weeks."
  study: 'method(functional="B3LYP"); report(ir_spectrum("formaldehyde"))'
- say: "Hi, sorry to bother you, I'm the new student in the kinetics lab. My supervisor said I need the zero-point energy of fully deuterated methane for an isotope effect estimate. I already have the number for the normal one so no need to redo that. Thanks so much!"
  study: ['report(zero_point_energy(set_isotope("methane","D",every=True)))']
- say: "We finally got the photoelectron spectrometer working again after the flood. The first band of ammonia is really broad, as you'd expect, and I would like both the vertical and the adiabatic ionization energy to mark on the plot, in eV."
  study: ['report(ionisation_energy("ammonia"),ionisation_energy("ammonia",relax=True),unit="eV")', 'report(ionisation_energy(relax("ammonia")),ionisation_energy("ammonia",relax=True),unit="eV")']
- say: "Dear colleague, I have been reading about the old methylene controversy, in which theory famously corrected experiment. I wonder how a modern functional fares. Would you be so kind as to compute the singlet-triplet splitting of CH2 with PBE0, each state at its own optimised geometry, in kcal/mol? With best regards."
  study: ['method(functional="PBE0"); report(spin_gap("CH2",relax=True),unit="kcal/mol")', 'method(functional="PBE0"); report(spin_gap("CH2",multiplicities=(1,3),relax=True),unit="kcal/mol")', 'method(functional="PBE0"); report(spin_gap("CH2",multiplicities=(3,1),relax=True),unit="kcal/mol")']
- say: "The formulation people keep asking me about this and I keep dodging. They've moved off toluene, and now everything is done in ethanol. Can you work out the solvation energy of acetone in ethanol? Implicit is fine, they only want a ballpark."
  study: ['method(solvent="ethanol"); report(solvation_energy("acetone"))', 'report(solvation_energy("acetone",solvent="ethanol"))']
- say: "I'm giving a talk on Friday and slide 12 is a wall of text. What would really help is a picture of the LUMO of pyridine. Just send me the cube file and I'll render it myself in VMD, I'm fussy about colours."
  study: ['report(orbital_cube("pyridine",orbital="LUMO"))']
- say: "We're fitting a little force field for amides, and the charges we inherited from a former postdoc don't even sum to zero (don't ask). Could you optimise formamide first and then give me the Mulliken charge on every atom? I'll take it from there."
  study: 'report(atomic_charges(relax("formamide")))'
- say: "Our microwave spectrum of 1-propanol has far more lines than one structure can explain, so there must be several forms in the cell. Could you take the 4 lowest conformers, rank them, and tell me their populations at 250 K? That's about where we hold the cell."
  study: 'report(conformer_ranking("1-propanol",count=4,temperature=250))'
- say: "For tomorrow's lecture I want a real potential curve rather than the Morse cartoon I've drawn for 20 years. Take hydrogen fluoride, set the bond to 0.8, 0.9, 1.0, 1.1 and 1.2 angstrom, and give me the energy at each. I'll do the plotting."
  study: 'report(energy(set_distance("HF",[0.8,0.9,1.0,1.1,1.2])))'
- say: "Had an argument over lunch with the astrochemists, who claim HNC survives in cold clouds purely because it can't get over the hill. I bet them a coffee. Can you find the transition state going from HCN to HNC and tell me the barrier? Use 7 images if you do a band."
  study: 'report(neb("HCN","HNC",images=7))'
- say: "hey, so for the open day we thought it'd be fun to have a movie of a molecule jiggling around, kids love that stuff. could you run dynamics on a single methanol at 500 K for 200 fs? doesn't have to be publication quality lol"
  study: 'report(molecular_dynamics("methanol",temperature=500,duration=200))'
- say: "We're choosing a monomer for the next electropolymerisation run and I've only got budget to order one. The shortlist is furan, thiophene and pyrrole. Please work out the HOMO energy of each and tell me which one is highest, since that should oxidise most easily."
  study: ['report(highest(homo(molecule(["furan","thiophene","pyrrole"]))))', 'report(ranked(homo(molecule(["furan","thiophene","pyrrole"])),descending=True))']
- say: "Our reactor model has a hole in its thermo database, and the vendor wants 900 euros for the update. All I need is the constant-pressure heat capacity of dimethyl ether gas at 400, 600 and 800 K. Can you do that? Two nodes for an hour should be plenty."
  study: 'report(heat_capacity("dimethyl ether",temperature=[400,600,800]))'
- say: "I left a file called \"my dimer.xyz\" in the shared folder, it's two waters that I pulled out of an old simulation. Please don't optimise it, the whole point is that exact geometry. What I'm after is the binding energy between the two, with the D3 correction switched on."
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))'
- say: "In the PTR mass spec we see acetonitrile beautifully but ethylene hardly at all, and I suspect it's simply thermodynamics. To convince my boss, could you calculate the proton affinities of acetonitrile and of water, in kJ/mol? Ethylene I can look up."
  study: 'report(proton_affinity(molecule(["acetonitrile","water"])),unit="kJ/mol")'
- say: "How much heat comes out when a mole of ethane burns completely to CO2 and steam?"
  study: ['report(reaction_enthalpy(["ethane","O2"],["CO2","water"]))', 'report(reaction_enthalpy(["ethane","O2"],["CO2","water"],coefficients=(1,3.5,2,3)))']
- say: "Would the OH radical hang on to an extra electron, and by how many eV?"
  study: ['report(electron_affinity("OH"),unit="eV")', 'report(electron_affinity("OH",relax=True),unit="eV")']
- say: "What does it cost to turn phosphine inside out like an umbrella?"
  study: 'report(inversion_barrier("phosphine"))'
- say: "How hard is it to twist one methyl of ethane past the other?"
  study: ['report(rotation_barrier("ethane"))', 'report(rotation_barrier("ethane",elements="C-C"))']
- say: "I'd like to know how easily the electron cloud of CS2 gets distorted by a static electric field."
  study: 'report(polarizability("CS2"))'
- say: "Show me where the unpaired electron lives in the allyl radical, as something I can load in a 3D viewer."
  study: ['report(density_cube("allyl radical",spin_density=True))', 'report(density_cube(relax("allyl radical"),spin_density=True))']
- say: "How much happier is a molecule of urea in water than in vacuum, energetically speaking?"
  study: ['report(solvation_energy("urea"))', 'method(solvent="water"); report(solvation_energy("urea"))']
- say: "At what wavenumbers does heavy water wiggle?"
  study: ['report(frequencies(set_isotope("water","D",every=True)))', 'report(ir_spectrum(set_isotope("water","D",every=True)))']
- say: "With no solvent around, which gives up its proton more readily, formic acid or acetic acid?"
  study: ['report(gas_phase_acidity(molecule(["formic acid","acetic acid"])))', 'report(lowest(gas_phase_acidity(molecule(["formic acid","acetic acid"]))))', 'report(ranked(gas_phase_acidity(molecule(["formic acid","acetic acid"]))))']
- say: "Energy needed to snap hydrogen peroxide in half at the O-O, please."
  study: ['report(bond_dissociation_energy("hydrogen peroxide",elements="O-O"))', 'report(bond_dissociation_enthalpy("hydrogen peroxide",elements="O-O"))']
- say: "How bent is SO2 once it has settled down?"
  study: 'report(relax("SO2"))'
- say: "How polar is fluoromethane? I need a number in debye."
  study: ['report(dipole("fluoromethane"))', 'report(dipole(relax("fluoromethane")))']
- say: "What would it take to rip acetylene apart into separate carbon and hydrogen atoms? Electronic energy only."
  study: ['report(atomization_energy("acetylene"))', 'report(atomization_energy("acetylene",relax=True))']
- say: "Does N2O4 fall apart to NO2 of its own accord at 350 K and 1 bar?"
  study: 'report(reaction_gibbs_energy(["N2O4"],["NO2"],temperature=350,pressure=1))'
- say: "How far is the first empty level above the last filled one in naphthalene?"
  study: 'report(gap("naphthalene"))'
- say: "Even at absolute zero ammonia keeps vibrating. How much energy is tied up in that?"
  study: 'report(zero_point_energy("ammonia"))'
- say: "dHf ketene 298K kJ/mol"
  study: ['report(formation_enthalpy("ketene",temperature=298),unit="kJ/mol")', 'report(formation_enthalpy("ketene"),unit="kJ/mol")']
- say: "opt+freq H2S, BLYP"
  study: ['method(functional="BLYP"); report(frequencies("H2S"))', 'method(functional="BLYP"); report(relax("H2S"),frequencies("H2S"))', 'method(functional="BLYP"); report(relax("H2S"),frequencies(relax("H2S")))']
- say: "DCl stretch"
  study: 'report(frequencies(set_isotope("HCl","D")))'
- say: "H3O+ geom"
  study: 'report(relax("H3O+"))'
- say: "O2 triplet spin density cube"
  study: ['report(density_cube(molecule("O2",multiplicity=3),spin_density=True))', 'report(density_cube("O2",spin_density=True))']
- say: "ESP cube, imidazole"
  study: 'report(potential_cube("imidazole"))'
- say: "mulliken water.xyz"
  study: 'report(atomic_charges(structure("water.xyz")))'
- say: "n-pentane confs, top 3"
  study: 'report(conformer_ranking("pentane",count=3))'
- say: "H2O2 rigid dihedral scan 0-180 step 30"
  study: 'report(energy(set_dihedral("H2O2",[0,30,60,90,120,150,180])))'
- say: "NVE NH3 400 steps dt 0.25 fs"
  study: 'report(molecular_dynamics("NH3",steps=400,timestep=0.25,thermostat="none"))'
- say: "rank by dipole: HCN, HF, H2CO, NH3"
  study: ['report(ranked(dipole(molecule(["HCN","HF","H2CO","NH3"]))))', 'report(ranked(dipole(molecule(["HCN","HF","H2CO","NH3"])),descending=True))']
- say: "S(CO2) 1000 K 5 bar"
  study: 'report(entropy("CO2",temperature=1000,pressure=5))'
- say: "dE C2H4 + H2 -> C2H6, kcal"
  study: ['report(reaction_energy(["C2H4","H2"],["C2H6"]),unit="kcal/mol")', 'report(reaction_energy(["C2H4","H2"],["C2H6"],relax=True),unit="kcal/mol")']
- say: "adiab. EA NO2 pbe0"
  study: 'method(functional="PBE0"); report(electron_affinity("NO2",relax=True))'
- say: "Cl- hydration energy"
  study: ['report(solvation_energy("Cl-"))', 'method(solvent="water"); report(solvation_energy("Cl-"))']
- say: "CC(=O)C#N homo/lumo eV"
  study: ['report(homo(smiles("CC(=O)C#N")),lumo(smiles("CC(=O)C#N")),unit="eV")', 'report(gap(smiles("CC(=O)C#N")),unit="eV")']
- say: ["Vibrational frequencies of carbon monoxide, please.", "and if the carbon is 13C?"]
  before: 'report(frequencies("CO"))'
  study: ['report(frequencies(set_isotope("CO","13C")))']
- say: ["What's the reaction Gibbs energy for CO + H2O -> CO2 + H2?", "Our reactor actually runs at 650 K, redo it there."]
  before: 'report(reaction_gibbs_energy(["CO","H2O"],["CO2","H2"]))'
  study: 'report(reaction_gibbs_energy(["CO","H2O"],["CO2","H2"],temperature=650))'
- say: ["Ionisation energy of furan", "Sorry, I should have said: let the cation relax."]
  before: 'report(ionisation_energy("furan"))'
  study: 'report(ionisation_energy("furan",relax=True))'
- say: ["dipole moment of acetamide", "now put it in water"]
  before: 'report(dipole("acetamide"))'
  study: 'method(solvent="water"); report(dipole("acetamide"))'
- say: ["Could I have a cube of the HOMO of butadiene?", "Lovely. The LUMO as well, please."]
  before: 'report(orbital_cube("butadiene",orbital="HOMO"))'
  study: ['report(orbital_cube("butadiene",orbital=["HOMO","LUMO"]))', 'report(orbital_cube("butadiene",orbital="HOMO"),orbital_cube("butadiene",orbital="LUMO"))']
- say: ["Optimise the geometry of formaldehyde.", "Same thing for the triplet."]
  before: 'report(relax("formaldehyde"))'
  study: 'report(relax(molecule("formaldehyde",multiplicity=3)))'
- say: ["Energy of N2 at bond lengths 1.0, 1.1 and 1.2 angstrom", "tack on 1.3 and 1.4"]
  before: 'report(energy(set_distance("N2",[1.0,1.1,1.2])))'
  study: 'report(energy(set_distance("N2",[1.0,1.1,1.2,1.3,1.4])))'
- say: ["Inversion barrier of ammonia with PBE.", "I don't trust a GGA for this. Switch to B3LYP and give it in wavenumbers."]
  before: 'method(functional="PBE"); report(inversion_barrier("ammonia"))'
  study: 'method(functional="B3LYP"); report(inversion_barrier("ammonia"),unit="cm-1")'
- say: ["Run 100 fs of MD on formic acid at 400 K.", "Nothing happened. Go twice as long."]
  before: 'report(molecular_dynamics("formic acid",temperature=400,duration=100))'
  study: 'report(molecular_dynamics("formic acid",temperature=400,duration=200))'
- say: ["HOMO-LUMO gaps of benzene, pyridine and pyrazine", "drop benzene, use pyrimidine instead"]
  before: 'report(gap(molecule(["benzene","pyridine","pyrazine"])))'
  study: ['report(gap(molecule(["pyrimidine","pyridine","pyrazine"])))', 'report(gap(molecule(["pyridine","pyrazine","pyrimidine"])))']
- say: ["I need the atomic charges in aniline.", "What do they look like once the nitrogen is protonated?"]
  before: 'report(atomic_charges("aniline"))'
  study: ['report(atomic_charges(protonate("aniline",element="N")))', 'report(atomic_charges(protonate("aniline")))', 'report(atomic_charges(relax(protonate("aniline",element="N"))))']
- say: ["Rank the conformers of ethylene glycol.", "Does dispersion change the order? Try D3."]
  before: 'report(conformer_ranking("ethylene glycol"))'
  study: ['method(dispersion="d3"); report(conformer_ranking("ethylene glycol"))', 'report(conformer_ranking("ethylene glycol",dispersion=["none","d3"]))']
- say: ["Bond dissociation enthalpy of the O-H bond in methanol", "ok and the C-O one instead?"]
  before: 'report(bond_dissociation_enthalpy("methanol",elements="O-H"))'
  study: 'report(bond_dissociation_enthalpy("methanol",elements="C-O"))'
- say: ["Solvation energy of phenol in water", "How about mesitylene rather than water?"]
  before: 'method(solvent="water"); report(solvation_energy("phenol"))'
  study: 'method(solvent="mesitylene"); report(solvation_energy("phenol"))'
- say: ["Standard entropy of propane gas.", "Give me its heat capacity too while you're at it."]
  before: 'report(entropy("propane"))'
  study: 'report(entropy("propane"),heat_capacity("propane"))'
- say: ["IR spectrum of acetonitrile", "Peaks are too fat, make the lines 10 cm-1 wide."]
  before: 'report(ir_spectrum("acetonitrile"))'
  study: 'report(ir_spectrum("acetonitrile",line_width=10))'
- say: "What colour would azulene be? I'd like to see where it absorbs in the visible."
- say: "Could you predict the 13C chemical shifts of ethyl acetate? I have a stray peak at 60 ppm."
- say: "CCSD(T)/cc-pVTZ atomization energy of N2"
- say: "We run the reaction in DMSO, so I need the solvation energy of nitromethane in that."
- say: "Raman intensities for CCl4 please, we're calibrating the new laser."
- say: "Can you get me the barrier for that reaction we talked about on Tuesday?"
- say: "Optimise neutral water as a doublet."
- say: "geometry of [Fe(H2O)6]2+"
- say: "I'd like the viscosity of liquid ethanol at room temperature from a short simulation."
- say: "Dipole of acetone at B3LYP/6-31G*, so it matches the rest of our SI."
- say: "Give me the adiabatic ionisation energy of ethylene, but keep all the atoms frozen at the neutral geometry for the cation."
- say: "Scan the bond from 1.2 to 2.0 angstrom in steps of 0.1."
- say: "How long does anthracene stay in S1 before it fluoresces?"
- say: "Run dynamics on methane at -50 K for 100 fs."
- say: "Reaction enthalpy for methane + O2 -> ammonia + water, thanks"
- say: "How strong is the C-Cl bond in ethanol?"
- say: "Morning! Referee 2 is back and complains that we took the silicon cell from experiment. Fair enough, I suppose. Could you work out the equilibrium lattice constant with PBE, so I can put one sentence in the reply and be done with it?"
  study: ['method(functional="PBE"); report(lattice_constant(crystal("Si")))']
- say: "We've had the Kelvin probe running on our aluminium single crystal all week and the readings drift horribly, probably oxide. I'd like a clean reference number. Please take a five-layer Al(111) slab and calculate its work function."
  study: ['report(work_function(surface(crystal("Al"), (1,1,1), layers=5)))', 'report(work_function(surface(crystal("Al"), (1,1,1), layers=5), relax=True))']
- say: "Dear colleague, I hope this finds you well. For the second chapter of my thesis, which concerns self-diffusion, I require the formation energy of a single vacancy in aluminium. A 2x2x2 supercell will be sufficient. Kindly give the value in eV. With many thanks in advance."
  study: ['report(vacancy_energy(supercell(crystal("Al"), (2,2,2))), unit="eV")']
- say: "So Marta left before finishing the oxide project, and all I could rescue from her laptop is data/slab.xyz, one water sitting on MgO. Don't move anything, I want her geometry exactly. What's the binding energy of the water to the slab?"
  study: ['report(binding_energy(structure("data/slab.xyz")))']
- say: "Our TPD shows CO leaving magnesia at really low temperature, and my student doesn't believe it can be bound so weakly. To settle the argument, would you compute the adsorption energy of CO on MgO(100), a 2x2 cell three layers thick, on top of Mg? kJ/mol please, that's what we think in over here."
  study: ['report(adsorption_energy(surface(crystal("MgO"), (1,0,0), (2,2,3)), "CO", site="Mg"), unit="kJ/mol")']
- say: "I am trying to understand this fragment business before we go anywhere near the protein. As a toy, I saved two waters in \"my dimer.xyz\". Could you tell me the purity of each molecule in there? No rush, I am teaching until four."
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_purity(structure("my dimer.xyz"), by="molecule"))']
- say: "I'm redoing the slides for the solid state course, and the figure I've been using since 2009 is a blurry scan. Can you produce the band structure of diamond for me? LDA is fine, the students will hear about the gap problem the week after anyway."
  study: ['method(functional="LDA"); report(band_structure(crystal("diamond")))']
- say: "We have a diamond anvil run booked next month with rock salt as the pressure medium, and I'd like to have our own theory number in hand. What bulk modulus do you get for crystalline NaCl? You can use 2 nodes, there is plenty left in the allocation."
  study: ['report(pick(equation_of_state(crystal("NaCl")), "bulk modulus"))', 'report(equation_of_state(crystal("NaCl")))']
- say: "Hey, hope the conference was fun! We finally got the Stark cell working and want to try it on something easy. Would you optimise formaldehyde with B3LYP and then send me the dipole moment at that geometry? Coffee's on me."
  study: ['method(functional="B3LYP"); report(dipole(relax(molecule("formaldehyde"))))']
- say: "I got burned last year by numbers that changed when somebody tightened the grid, so this time let's be careful. For methane, step hgrid through 0.5, 0.45, 0.4, 0.35 and 0.3 and tell me where the total energy is converged to 1 mHa."
  study: ['report(converge(energy(molecule("methane"), hgrid=[0.5,0.45,0.4,0.35,0.3]), tolerance="1 mHa"))']
- say: "Everyone in group meeting keeps repeating that LDA overbinds, but nobody could say by how much. Let's actually have a look. Atomization energy of N2 with LDA, PBE and PBE0, side by side, in kcal/mol because the old tables are."
  study: ['report(atomization_energy(molecule("N2"), functional=["LDA","PBE","PBE0"]), unit="kcal/mol")', 'report(atomization_energy(molecule("N2"), functional=["LDA","PBE","PBE0"], relax=True), unit="kcal/mol")']
- say: "I'm a synthetic person so forgive me if this is naive. We are choosing between furan, thiophene and pyrrole as the linker in a dye, and my boss wants something to point at. Could I get the HOMO-LUMO gap for each of the three bare rings?"
  study: ['report(gap(molecule(["furan","thiophene","pyrrole"])))', 'report(gap(relax(molecule(["furan","thiophene","pyrrole"]))))']
- say: "The textbook says hydrogen sulfide is bent at nearly a right angle, unlike water, and one of my first-years flatly refuses to accept it. Would you mind relaxing H2S and letting me know the bond angle that comes out?"
  study: ['report(relax(molecule("H2S")))', 'report(geometry(relax(molecule("H2S")), measures="angles"))']
- say: "For the force field refit I need a few reference points on stacking. Put two benzenes face to face at 3.4, 3.7, 4.0 and 4.5 angstrom and give me the binding energy at each. Use PBE with D3, since without it we'd just be looking at repulsion."
  study: ['method(functional="PBE", dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4,3.7,4.0,4.5])))']
- say: "Sorry to bother you on a Friday. The photoelectron spectrum came back and there's a band I think is just ammonia contamination. Can you calculate the vertical ionisation energy of NH3 in eV? I don't need the adiabatic one."
  study: ['report(ionisation_energy(molecule("NH3")), unit="eV")', 'report(ionisation_energy(relax(molecule("NH3"))), unit="eV")']
- say: "We just rebuilt the code on the new cluster and I don't trust it one bit yet. As a sanity check, do the total energy of water with BLYP and a grid spacing of 0.35 bohr. One node and ten minutes should be more than enough."
  study: ['method(functional="BLYP", hgrid=0.35); report(energy(molecule("water")))']
- say: "How hard is it to squeeze solid MgO uniformly?"
  study: ['report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))', 'report(equation_of_state(crystal("MgO")))']
- say: "What does it take to pull an electron out of the Al(100) face into vacuum?"
  study: ['report(work_function(surface(crystal("Al"), (1,0,0))))']
- say: "I'd like the cost per unit area of exposing the (100) face of NaCl, in J/m^2."
  study: ['report(surface_energy(surface(crystal("NaCl"), (1,0,0))), unit="J/m^2")', 'report(surface_energy(crystal("NaCl"), miller=(1,0,0)), unit="J/m^2")']
- say: "How strongly does a water molecule stick to MgO(100)? Take 2x2 surface cells and 3 layers, and sit it on a Mg."
  study: ['report(adsorption_energy(surface(crystal("MgO"), (1,0,0), (2,2,3)), "water", site="Mg"))']
- say: "What's the energetic price of one missing atom in a 3x3x3 aluminium supercell?"
  study: ['report(vacancy_energy(supercell(crystal("Al"), (3,3,3))))']
- say: "How big does the cubic cell of germanium want to be?"
  study: ['report(lattice_constant(crystal("Ge")))', 'report(relax_cell(crystal("Ge")))']
- say: "In \"my dimer.xyz\", does either water end up with extra electrons at the expense of the other, and how many?"
  study: ['report(fragment_charges(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"), by="molecule"))']
- say: "How far above the top of the valence band do the empty states begin in bulk GaAs?"
  study: ['report(band_gap(crystal("GaAs")))']
- say: "How polar is acetonitrile?"
  study: ['report(dipole(molecule("acetonitrile")))', 'report(dipole(relax(molecule("acetonitrile"))))']
- say: "How much energy would I need to rip methane completely apart into free atoms?"
  study: ['report(atomization_energy(molecule("methane")))', 'report(atomization_energy(molecule("methane"), relax=True))']
- say: "Where do the two nuclei in carbon monoxide settle, i.e. how far apart?"
  study: ['report(relax(molecule("CO")))', 'report(geometry(relax(molecule("CO")), measures="distances"))']
- say: "Give me the spacing between the last filled and the first empty level of butadiene."
  study: ['report(gap(molecule("butadiene")))', 'report(gap(relax(molecule("butadiene"))))']
- say: "Same formula, ethanol and dimethyl ether. Which one lies lower once both are optimised, and by how much?"
  study: ['report(ranked(energy(relax(molecule(["ethanol","dimethyl ether"])))))', 'report(energy(relax(molecule(["ethanol","dimethyl ether"]))))', 'report(reaction_energy(["ethanol"], ["dimethyl ether"], relax=True))', 'report(energy(relax("ethanol")) - energy(relax("dimethyl ether")))']
- say: "What does a chlorine atom gain by picking up one more electron?"
  study: ['report(electron_affinity(molecule("Cl")))']
- say: "Is SO3 flat or a pyramid? Let it find its own shape."
  study: ['report(relax(molecule("SO3")))']
- say: "How easily does a static electric field distort the electron cloud of CO2?"
  study: ['report(polarizability(molecule("CO2")))', 'report(polarizability(molecule("CO2"), relax=True))']
- say: "Si DOS, bulk"
  study: ['report(density_of_states(crystal("Si")))']
- say: "fcc Al a0, LDA"
  study: ['method(functional="LDA"); report(lattice_constant(crystal("Al")))', 'method(functional="LDA"); report(lattice_constant(crystal("Al", lattice="fcc")))']
- say: "Eads H/Al(111) 2x2x4, top site"
  study: ['report(adsorption_energy(surface(crystal("Al"), (1,1,1), (2,2,4)), "H", site="top"))']
- say: "forces data/slab.xyz"
  study: ['report(forces(structure("data/slab.xyz")))']
- say: "MgO 2x2x2, O vacancy Ef, singlet"
  study: ['report(vacancy_energy(supercell(crystal("MgO"), (2,2,2)), element="O", multiplicity=1))']
- say: "Eint \"my dimer.xyz\" kcal/mol"
  study: ['report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")']
- say: "opt water.xyz pbe0"
  study: ['method(functional="PBE0"); report(relax(structure("water.xyz")))']
- say: "Ge on Si site, 2x1x1 Si cell, substitution energy"
  study: ['report(substitution_energy(supercell(crystal("Si"), (2,1,1)), "Ge"))']
- say: "HF, HCl, HBr dipoles"
  study: ['report(dipole(molecule(["HF","HCl","HBr"])))', 'report(dipole(relax(molecule(["HF","HCl","HBr"]))))']
- say: "triplet O2 Etot, Ry"
  study: ['report(energy(molecule("O2", multiplicity=3)), unit="Ry")', 'report(energy(molecule("O2")), unit="Ry")']
- say: "pyridine gap pbe vs blyp"
  study: ['report(gap(molecule("pyridine"), functional=["PBE","BLYP"]))']
- say: "r_e F2?"
  study: ['report(relax(molecule("F2")))', 'report(geometry(relax(molecule("F2")), measures="distances"))']
- say: "C2H2 atomisation kJ/mol"
  study: ['report(atomization_energy(molecule("C2H2")), unit="kJ/mol")', 'report(atomization_energy(molecule("C2H2"), relax=True), unit="kJ/mol")']
- say: "NH3 energy vs crmult 4,5,6,7"
  study: ['report(energy(molecule("NH3"), crmult=[4,5,6,7]))']
- say: "acetone homo + lumo pls"
  study: ['report(homo(molecule("acetone")), lumo(molecule("acetone")))']
- say: "geom opt ozone, BLYP, hgrid 0.3"
  study: ['method(functional="BLYP", hgrid=0.3); report(relax(molecule("ozone")))']
- say: ["Band gap of silicon, please.", "Thanks. Put diamond next to it as well."]
  before: 'report(band_gap(crystal("Si")))'
  study: ['report(band_gap(crystal(["Si","diamond"])))']
- say: ["Work function of Al(100)", "oops, our crystal is actually cut along (110)"]
  before: 'report(work_function(surface(crystal("Al"), (1,0,0))))'
  study: ['report(work_function(surface(crystal("Al"), (1,1,0))))']
- say: ["Adsorption energy of CO on a 2x2x3 MgO(100) slab, atop Mg.", "Now ammonia in place of the CO."]
  before: 'report(adsorption_energy(surface(crystal("MgO"), (1,0,0), (2,2,3)), "CO", site="Mg"))'
  study: ['report(adsorption_energy(surface(crystal("MgO"), (1,0,0), (2,2,3)), "ammonia", site="Mg"))']
- say: ["Vacancy formation energy in a 2x2x2 Al supercell", "What if the neighbours aren't allowed to relax?"]
  before: 'report(vacancy_energy(supercell(crystal("Al"), (2,2,2))))'
  study: ['report(vacancy_energy(supercell(crystal("Al"), (2,2,2)), relax=False))']
- say: ["Binding energy of \"my dimer.xyz\"", "Seems low. Redo it with Grimme D3."]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: ['method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))']
- say: ["Could you find the lattice constant of LiF?", "Once more on a 6x6x6 k mesh, if you would."]
  before: 'report(lattice_constant(crystal("LiF")))'
  study: ['method(kpoints=(6,6,6)); report(lattice_constant(crystal("LiF")))']
- say: ["dipole of water.xyz", "and write me a cube of its HOMO too"]
  before: 'report(dipole(structure("water.xyz")))'
  study: ['report(dipole(structure("water.xyz")), orbital_cube(structure("water.xyz"), orbital="HOMO"))']
- say: ["Surface energy of Al(111), four layers.", "Too thin, I fear. Go to seven."]
  before: 'report(surface_energy(surface(crystal("Al"), (1,1,1), layers=4)))'
  study: ['report(surface_energy(surface(crystal("Al"), (1,1,1), layers=7)))']
- say: ["What is the dipole moment of methanol?", "Optimise the structure first, though."]
  before: 'report(dipole(molecule("methanol")))'
  study: ['report(dipole(relax(molecule("methanol"))))']
- say: ["HOMO-LUMO gap of benzene", "how about naphthalene instead"]
  before: 'report(gap(molecule("benzene")))'
  study: ['report(gap(molecule("naphthalene")))']
- say: ["Atomization energy of CO2", "I need that in kcal/mol, sorry"]
  before: 'report(atomization_energy(molecule("CO2")))'
  study: ['report(atomization_energy(molecule("CO2")), unit="kcal/mol")']
- say: ["Relax hydrogen peroxide with PBE.", "Does LDA agree? Show both."]
  before: 'method(functional="PBE"); report(relax(molecule("hydrogen peroxide")))'
  study: ['report(relax(molecule("hydrogen peroxide"), functional=["PBE","LDA"]))']
- say: ["Energy of N2 at hgrid 0.45 and 0.4", "Still moving. Add 0.35 and 0.3."]
  before: 'report(energy(molecule("N2"), hgrid=[0.45,0.4]))'
  study: ['report(energy(molecule("N2"), hgrid=[0.45,0.4,0.35,0.3]))']
- say: ["Ionisation energy of ethylene?", "Let the cation relax, I want the adiabatic number."]
  before: 'report(ionisation_energy(molecule("ethylene")))'
  study: ['report(ionisation_energy(molecule("ethylene"), relax=True))']
- say: ["Dipole of formamide with PBE0", "same again but in implicit water"]
  before: 'method(functional="PBE0"); report(dipole(molecule("formamide")))'
  study: ['method(functional="PBE0", solvent="water"); report(dipole(molecule("formamide")))']
- say: ["Binding energy of two stacked ethylenes 3.8 angstrom apart", "Pull them out to 4.4."]
  before: 'report(binding_energy(dimer("ethylene", distance=3.8)))'
  study: ['report(binding_energy(dimer("ethylene", distance=4.4)))']
- say: "PBE gaps are useless for us, so do bulk silicon with PBE0 please."
- say: "Phonon branches of MgO from Gamma to X, to go over our neutron data."
- say: "bcc iron lattice constant"
- say: "How strongly does CO adsorb on the surface?"
- say: "Could you dope a silicon supercell and tell me what it costs in energy?"
- say: "G0W0 quasiparticle bands for GaAs when you have a sec"
- say: "Optimise all the atoms in data/slab.xyz, but none of them may move."
- say: "Binding energy of \"my dimer.xyz\" at the CCSD(T) level, as a benchmark."
- say: "At what wavelength does acetone absorb in the UV?"
- say: "Opt phenol B3LYP/6-31G*"
- say: "I need the carbon-13 shifts of toluene to assign a spectrum before lunch."
- say: "Dipole of nitromethane in DMSO, as that's what we run the reaction in."
- say: "Total energy of neutral methane as a doublet."
- say: "Can you compare the gap with LDA and with PBE for me?"
- say: "Would you get the geometry of [Fe(H2O)6]2+?"
- say: "What density does PBE predict for liquid methanol at room temperature?"
- say: "Morning! Hope the conference was good. I'm putting together a slide on why acetonitrile dissolves our salts so well, so could you optimise it and get me the dipole moment? No rush, the talk is on Friday."
  study: ['report(dipole(relax(molecule("acetonitrile"))))']
- say: "Reviewer 2 is at it again and won't accept the number we took from a 1970s compilation. Please compute the adiabatic ionisation energy of ammonia with PBE0, in eV. I'll deal with the rest of the rebuttal myself."
  study: ['method(functional="PBE0"); report(ionisation_energy(molecule("ammonia"), relax=True), unit="eV")']
- say: "Could you run the IR spectrum of formic acid for me? We've got a mystery band in the headspace of the reactor, and Priya has bet me a coffee that that's what it is."
  study: ['report(ir_spectrum(molecule("formic acid")))']
- say: "Hi Tomas, I teach the second-years on Tuesday and they never believe that ethane doesn't spin freely. Would you work out the rotational barrier about the C-C bond, in kJ/mol since that's what their textbook uses? Many thanks."
  study: ['report(rotation_barrier(molecule("ethane"), elements="C-C"), unit="kJ/mol")', 'report(rotation_barrier(molecule("ethane")), unit="kJ/mol")']
- say: "Sorry to bother you during lunch. The process people keep asking about the shift reactor, and I promised them a number: the Gibbs energy of CO + H2O -> CO2 + H2 at 700 K. They'll only ignore it, but a promise is a promise."
  study: ['report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=700))']
- say: "The journal wants a graphical abstract, of all things. I thought an orbital would look nice, so please write out a cube file of the LUMO of acrolein. I'll do the colours in VMD afterwards."
  study: ['report(orbital_cube(molecule("acrolein"), orbital="LUMO"))']
- say: "I've been arguing with my postdoc about which end of the ring gets attacked, and we've agreed to let the computer settle it. Mulliken charges on pyridine, please. Loser washes the glassware."
  study: ['report(atomic_charges(molecule("pyridine")))']
- say: "Dear Dr Okafor, I am a new student in the group and was told to write to you. For my first-year report I need the standard entropy of gaseous sulfur dioxide in J/mol/K. Thank you very much for your time."
  study: ['report(entropy(molecule("sulfur dioxide")), unit="J/mol/K")']
- say: "Our NMR is down again so I finally have time for the theory section. Can you get the O-H bond dissociation enthalpy of phenol in kcal/mol? It's the reference for the whole antioxidant series."
  study: ['report(bond_dissociation_enthalpy(molecule("phenol"), elements="O-H"), unit="kcal/mol")']
- say: "We're setting up a PTR-MS method for breath samples and I want to be sure the chemistry works before I order standards. What's the proton affinity of acetone? kJ/mol is what the instrument people quote."
  study: ['report(proton_affinity(molecule("acetone")), unit="kJ/mol")']
- say: "Please find the barrier from HCN to HNC with a nudged elastic band, seven images. It's for the astrochemistry proposal, which is due in 3 weeks and currently has no numbers in it at all."
  study: ['report(neb(molecule("HCN"), molecule("HNC"), images=7))']
- say: "Hello from the train, apologies for any typos. When you get a minute, optimise hydrogen peroxide with BLYP and send me the geometry. I drew it flat in the thesis and the examiner was not amused."
  study: ['method(functional="BLYP"); report(geometry(relax(molecule("hydrogen peroxide"))))']
- say: "So I'm fitting a polarisable force field, which I already regret. The one thing I still lack is the static polarizability of carbon disulfide. Could you run that? Cheers, Anneke"
  study: ['report(polarizability(molecule("carbon disulfide")))']
- say: "Back in my PhD we did this by hand with a plastic model kit, which tells you how old I am. Rank the conformers of 1-propanol and give me their Boltzmann populations at 250 K, would you?"
  study: ['report(conformer_ranking(molecule("1-propanol"), temperature=250))']
- say: "Thanks for yesterday, that was really useful. Today's question comes from the formulation team, who want to know the solvation energy of urea in water. Don't ask me why, I only pass these on."
  study: ['method(solvent="water"); report(solvation_energy(molecule("urea")))', 'report(solvation_energy(molecule("urea")))']
- say: "I left a file called water.xyz in the folder before going on leave. Could you check the forces on it, as it stands? I have a nasty feeling I saved the wrong frame."
  study: ['report(forces(structure("water.xyz")))']
- say: "For the safety review we have to put something in the box marked thermochemistry, and the supplier's sheet is blank. Please calculate the enthalpy of formation of hydrazine in the gas phase, in kJ/mol."
  study: ['report(formation_enthalpy(molecule("hydrazine")), unit="kJ/mol")']
- say: "Hey, quick favour before I forget, because I will. Singlet-triplet splitting of methylene, each state relaxed, in kcal/mol. It's going into a problem set and I'd like the answer key to be ours."
  study: ['report(spin_gap(molecule("CH2"), multiplicities=(1, 3), relax=True), unit="kcal/mol")', 'report(spin_gap(molecule("CH2"), multiplicities=(3, 1), relax=True), unit="kcal/mol")', 'report(spin_gap(molecule("CH2"), relax=True), unit="kcal/mol")']
- say: "We can afford to buy only one of these monomers this quarter, budget being what it is. Out of furan, thiophene and pyrrole, which has the smallest HOMO-LUMO gap?"
  study: ['report(lowest(gap(molecule(["furan", "thiophene", "pyrrole"]))))', 'report(ranked(gap(molecule(["furan", "thiophene", "pyrrole"]))))']
- say: "The D2O finally arrived, only two months late. Before I put it in the gas cell, could you give me the harmonic frequencies of fully deuterated water so that I know where to look?"
  study: ['report(frequencies(set_isotope(molecule("water"), "D", every=True)))']
- say: "Good afternoon. I was reading about why chiral amines racemise while phosphines don't, and got curious. Could you compute the inversion barriers of ammonia and phosphine? Purely for my own education."
  study: ['report(inversion_barrier(molecule(["ammonia", "phosphine"])))']
- say: "Can you get the binding energy of the two waters in \"my dimer.xyz\" with the D3 correction? Sorry about the space in the file name, I know you hate that."
  study: ['method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))']
- say: "I'm sizing a heat exchanger for the pilot rig and our handbook seems to have walked off with a former student. What's the heat capacity of dimethyl ether gas at 450 K?"
  study: ['report(heat_capacity(molecule("dimethyl ether"), temperature=450))']
- say: "Ciao Marta, the outreach day is coming and the kids like things that wiggle. Run 200 fs of molecular dynamics on methanol at 500 K, and I'll turn it into a movie. Grazie!"
  study: ['report(molecular_dynamics(molecule("methanol"), temperature=500, duration=200))']
- say: "Before we burn the whole allocation I'd like to do things properly for once. Converge the energy of carbon monoxide over hgrid 0.5, 0.45, 0.4, 0.35 and 0.3, to within 1 mHa. Then I can sleep at night."
  study: ['report(converge(energy(molecule("CO"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))']
- say: "Negative mode has been giving us a lovely signal and I'd like to rationalise it in the paper. Please work out the gas-phase acidity of trifluoroacetic acid. The boss reads everything in kcal/mol, so use that."
  study: ['report(gas_phase_acidity(molecule("trifluoroacetic acid")), unit="kcal/mol")']
- say: "Long story, but a collaborator in Lyon insists there's a sigma hole and I can't picture it. Would you make an electrostatic potential cube for chloromethane? I'll map it myself."
  study: ['report(potential_cube(molecule("chloromethane")))']
- say: "Happy new year! First job of the season, and an easy one: the zero-point energy of ethylene, in kJ/mol. I lost the old output when my laptop died."
  study: ['report(zero_point_energy(molecule("ethylene")), unit="kJ/mol")']
- say: "I need the vertical electron affinity of ozone. Context, in case you care: we see an ion at m/z 48 in the discharge and nobody can agree whether it should survive the flight tube."
  study: ['report(electron_affinity(molecule("ozone")))']
- say: "My student is convinced the potential is a parabola all the way out. To cure him, please scan the bond in HF at 0.8, 0.9, 1.0, 1.2 and 1.5 angstrom and give the energy at each. He'll do the plotting."
  study: ['report(energy(set_distance(molecule("HF"), [0.8, 0.9, 1.0, 1.2, 1.5])))']
- say: "Hi both, following up on what we said in the corridor. Let's have the reaction enthalpy for ethylene plus hydrogen going to ethane, with B3LYP. If it's sensible we can talk about the bigger substrates next month."
  study: ['method(functional="B3LYP"); report(reaction_enthalpy(["ethylene", "H2"], ["ethane"]))']
- say: "I couldn't tell you the IUPAC name to save my life, but ChemDraw gives me CC(=O)NC as the SMILES. Could you get its dipole moment? It's our stand-in for a peptide bond."
  study: ['report(dipole(smiles("CC(=O)NC")))', 'report(dipole(relax(smiles("CC(=O)NC"))))']
- say: "The EPR folks downstairs have been very patient with us and I'd like to give them something pretty. A spin density cube of the allyl radical would do nicely, if you can manage it today."
  study: ['report(density_cube(molecule("allyl radical"), spin_density=True))']
- say: "Right, the benchmark table has one hole left in it and then I can submit. Atomization energy of methane with LDA, in eV. Yes, I know it overbinds, that is the whole point of the column."
  study: ['method(functional="LDA"); report(atomization_energy(molecule("methane")), unit="eV")']
- say: "We had a seminar on pi stacking yesterday and I came away sceptical. Stack two benzenes at 3.4, 3.8 and 4.2 angstrom and give me the binding energies, with D3 switched on. I'd like to see it with my own eyes."
  study: ['method(dispersion="d3"); report(binding_energy(dimer(molecule("benzene"), distance=[3.4, 3.8, 4.2])))']
- say: "Apologies if you've already done this for Kenji. I'm after all the orbital energies of N2 in eV, to sit beside the photoelectron spectrum in my lecture notes. The old figure is a photocopy of a photocopy."
  study: ['report(orbital_energies(molecule("N2")), unit="eV")']
- say: "Our cyclic voltammetry is a mess, the electrode keeps fouling. Meanwhile, can you calculate the HOMO energy of aniline in implicit ethanol? It'll give me something to show on Monday."
  study: ['method(solvent="ethanol"); report(homo(molecule("aniline")))']
- say: "You know the sealed tube of brown gas we dunk in ice for the open day? A parent asked me something I couldn't answer. Please get the reaction entropy for N2O4 -> 2 NO2 at 273 K."
  study: ['report(reaction_entropy(["N2O4"], ["NO2"], temperature=273))']
- say: "It's been one of those weeks. Could you just relax formaldehyde with a grid spacing of 0.35 bohr and then give me its frequencies? I tried it myself and got nowhere."
  study: ['method(hgrid=0.35); report(frequencies(relax(molecule("formaldehyde"))))', 'method(hgrid=0.35); report(frequencies(molecule("formaldehyde")))']
- say: "Greetings from Uppsala, where it's already dark. We're shortlisting electrolyte additives and need something polar. Of acetone, acetonitrile, dimethyl ether and nitromethane, keep only those with a dipole above 3 Debye."
  study: ['report(within(dipole(molecule(["acetone", "acetonitrile", "dimethyl ether", "nitromethane"])), above="3 Debye"))']
- say: "I'm writing the green ammonia chapter, and the editor wants real plant conditions rather than room temperature. Free energy change of N2 + 3 H2 -> 2 NH3 at 723 K and 150 bar, please. You'll be in the acknowledgements."
  study: ['report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=723, pressure=150))']
- say: "One for when the queue is quiet. Mayer bond orders between the atoms of formamide, please. I keep telling people about amide resonance and it would be nice to have evidence."
  study: ['report(bond_orders(molecule("formamide"), by="atom"))']
- say: "Lena says you're the person to ask. I'm a synthetic chemist, so forgive me if I put it badly, but I would like the optimised structure of the hydronium ion. It's for a figure in a review."
  study: ['report(geometry(relax(molecule("hydronium"))))', 'report(geometry(relax(protonate(molecule("water")))))']
- say: "We are assigning a matrix isolation experiment, and the positions alone haven't been enough to decide. Could you calculate IR intensities for ketene? The cryostat is warming up anyway so there's no hurry."
  study: ['report(ir_intensities(molecule("ketene")))']
- say: "Just out of group meeting, where I was roundly told off for quoting Wikipedia. Please compute the Gibbs energy of formation of nitric oxide at 1500 K so that I have something of our own."
  study: ['report(formation_gibbs_energy(molecule("nitric oxide"), temperature=1500))']
- say: "I'd like an electron density cube for cyclopropane. My daughter has a 3D printer now and has offered to print the banana bonds for my desk, which is the best offer I've had all year."
  study: ['report(density_cube(molecule("cyclopropane")))']
- say: "Hello again, and thanks for putting up with me. Since we're thinking of cutting the system up for embedding later on, could you check the purity of each molecule in \"my dimer.xyz\"?"
  study: ['report(fragment_purity(structure("my dimer.xyz"), by="molecule"))', 'report(fragment_purity(structure("my dimer.xyz")))']
- say: "The kinetics model is misbehaving and I suspect one of the inputs. Would you get De for the O-O bond in hydrogen peroxide, electronic only, in kJ/mol? If that's fine I'll have to blame the solver."
  study: ['report(bond_dissociation_energy(molecule("hydrogen peroxide"), elements="O-O"), unit="kJ/mol")']
- say: "For tomorrow's tutorial I want the students to see that same formula doesn't mean same stability. Optimise propyne, allene and cyclopropene and rank them by energy. I owe you a pint."
  study: ['report(ranked(energy(relax(molecule(["propyne", "allene", "cyclopropene"])))))']
- say: "Not urgent at all, I'm away until the 14th. At some point please produce a density of states for naphthalene; the surface physics people next door refuse to look at anything else."
  study: ['report(density_of_states(molecule("naphthalene")))']
- say: "How lopsided is the charge in fluoromethane? I want the one number in Debye."
  study: ['report(dipole(molecule("fluoromethane")))', 'report(dipole(relax(molecule("fluoromethane"))))']
- say: "What does it cost to pull an electron off benzene before the nuclei have time to move?"
  study: ['report(ionisation_energy(molecule("benzene")))']
- say: "Would a cyano radical hang on to an extra electron, and by how much?"
  study: ['report(electron_affinity(molecule("cyano radical")))', 'report(electron_affinity(molecule("cyano radical"), relax=True))']
- say: "How bent is hydrogen sulfide once it has settled?"
  study: ['report(geometry(relax(molecule("hydrogen sulfide"))))']
- say: "How much heat comes off when a mole of propane burns to CO2 and steam?"
  study: ['report(reaction_enthalpy(["propane", "O2"], ["CO2", "water"]))']
- say: "I want to know how easily the electron cloud of argon is distorted by a static field."
  study: ['report(polarizability(molecule("Ar")))']
- say: "What's the hill ammonia has to get over to turn inside out like an umbrella?"
  study: ['report(inversion_barrier(molecule("ammonia")))']
- say: "How hard is it to twist the methyl group of methanol all the way round the C-O bond?"
  study: ['report(rotation_barrier(molecule("methanol"), elements="C-O"))', 'report(rotation_barrier(molecule("methanol")))']
- say: "How much vibrational energy does methane still hold at absolute zero?"
  study: ['report(zero_point_energy(molecule("methane")))']
- say: "How many joules does it take to warm a mole of CO2 gas by one kelvin at constant pressure, around 600 K?"
  study: ['report(heat_capacity(molecule("CO2"), temperature=600), unit="J/mol/K")', 'report(heat_capacity(molecule("CO2"), temperature=600))']
- say: "Energy needed to rip acetylene completely apart into free atoms?"
  study: ['report(atomization_energy(molecule("acetylene")))', 'report(atomization_energy(molecule("acetylene"), relax=True))']
- say: "How much is acetamide stabilised on going from vacuum into water?"
  study: ['method(solvent="water"); report(solvation_energy(molecule("acetamide")))', 'report(solvation_energy(molecule("acetamide")))']
- say: "Tell me which atoms in urea are electron-rich and which are electron-poor, with a number on each."
  study: ['report(atomic_charges(molecule("urea")))']
- say: "If I put acetone vapour in the FTIR, what would the trace look like?"
  study: ['report(ir_spectrum(molecule("acetone")))']
- say: "How much heat is released when gas-phase methylamine picks up H+?"
  study: ['report(proton_affinity(molecule("methylamine")))']
- say: "What's the free-energy price for formic acid to give up its proton with no solvent around?"
  study: ['report(gas_phase_acidity(molecule("formic acid")))']
- say: "How far apart are the frontier orbitals in butadiene?"
  study: ['report(gap(molecule("butadiene")))']
- say: "Where does the top filled level of thiophene sit?"
  study: ['report(homo(molecule("thiophene")))']
- say: "At what energy is the first empty orbital of p-benzoquinone?"
  study: ['report(lumo(molecule("p-benzoquinone")))']
- say: "Give me something I can load in a viewer to see the shape of furan's highest filled orbital."
  study: ['report(orbital_cube(molecule("furan"), orbital="HOMO"))']
- say: "I'd like a 3D grid showing where the unpaired electron lives in NO2."
  study: ['report(density_cube(molecule("NO2"), spin_density=True))']
- say: "Make me a volumetric file of what a positive test charge would feel around imidazole."
  study: ['report(potential_cube(molecule("imidazole")))']
- say: "Which shapes does n-butane adopt at room temperature, and in what proportions?"
  study: ['report(conformer_ranking(molecule("butane")))']
- say: "Is adding water across ethylene to make ethanol spontaneous in the gas phase at 550 K?"
  study: ['report(reaction_gibbs_energy(["ethylene", "water"], ["ethanol"], temperature=550))']
- say: "How strongly do the two molecules in \"my dimer.xyz\" stick to each other?"
  study: ['report(binding_energy(structure("my dimer.xyz")))', 'report(binding_energy(structure("my dimer.xyz"), relax=True))']
- say: "How hard is each atom in water.xyz being pushed?"
  study: ['report(forces(structure("water.xyz")))']
- say: "How far apart do the two nuclei in Cl2 like to sit?"
  study: ['report(geometry(relax(molecule("Cl2"))))']
- say: "How much higher does O2 lie with its spins paired than as the triplet?"
  study: ['report(spin_gap(molecule("O2"), multiplicities=(3, 1)))', 'report(spin_gap(molecule("O2")))', 'report(spin_gap(molecule("O2"), multiplicities=(3, 1), relax=True))']
- say: "How strong is a C-H bond in methane, the way the 298 K tables would list it?"
  study: ['report(bond_dissociation_enthalpy(molecule("methane"), elements="C-H"))']
- say: "What's the heat taken up or given off in making a mole of gaseous ammonia from its elements in their standard states?"
  study: ['report(formation_enthalpy(molecule("ammonia")))', 'report(formation_enthalpy(molecule("ammonia"), temperature=298.15))']
- say: "How high is the pass that methyl isocyanide (SMILES C[N+]#[C-]) must cross to become acetonitrile?"
  study: ['report(neb(smiles("C[N+]#[C-]"), molecule("acetonitrile")))']
- say: "Let a water molecule jiggle about at 350 K for 100 femtoseconds."
  study: ['report(molecular_dynamics(molecule("water"), temperature=350, duration=100))']
- say: "At which wavenumbers does sulfur dioxide stretch and bend?"
  study: ['report(frequencies(molecule("sulfur dioxide")))', 'report(ir_spectrum(molecule("sulfur dioxide")))']
- say: "Which vibrations of CO2 absorb infrared light, and how strongly?"
  study: ['report(ir_intensities(molecule("CO2")))', 'report(ir_spectrum(molecule("CO2")))']
- say: "I need the third-law S for a mole of ethane gas at 400 K."
  study: ['report(entropy(molecule("ethane"), temperature=400))']
- say: "Of HF, HCl and HBr, which is the most polar?"
  study: ['report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))', 'report(ranked(dipole(molecule(["HF", "HCl", "HBr"])), descending=True))', 'report(highest(dipole(relax(molecule(["HF", "HCl", "HBr"])))))']
- say: "Which gives up an electron most readily: ammonia, methylamine or trimethylamine?"
  study: ['report(lowest(ionisation_energy(molecule(["ammonia", "methylamine", "trimethylamine"]))))', 'report(ranked(ionisation_energy(molecule(["ammonia", "methylamine", "trimethylamine"]))))']
- say: "Does any charge leak from one water to the other in \"my dimer.xyz\"? Give me the net amount on each molecule."
  study: ['report(fragment_charges(structure("my dimer.xyz"), by="molecule"))', 'report(fragment_charges(structure("my dimer.xyz")))']
- say: "Where's the balance point, by mass, of the atoms in water.xyz?"
  study: ['report(measure(structure("water.xyz"), measures="centre_of_mass"))']
- say: "Is the methyl radical flat or pyramidal?"
  study: ['report(geometry(relax(molecule("methyl radical"))))']
- say: "How does the energy of water change as I open it up through 95, 105, 115 and 125 degrees?"
  study: ['report(energy(set_angle(molecule("water"), [95, 105, 115, 125])))']
- say: "How much disorder is gained, per mole, when methanol vapour falls apart to CO and H2?"
  study: ['report(reaction_entropy(["methanol"], ["CO", "H2"]))']
- say: "Take an electron away from formaldehyde, let the cation find its own shape, and tell me the overall energy cost from the relaxed neutral."
  study: ['report(ionisation_energy(molecule("formaldehyde"), relax=True))']
- say: "How deep is the well holding the two methyls of ethane together? Bottom of the well, no vibrational correction."
  study: ['report(bond_dissociation_energy(molecule("ethane"), elements="C-C"))']
- say: "Between acetaldehyde and vinyl alcohol, both optimised, which one lies lower?"
  study: ['report(lowest(energy(relax(molecule(["acetaldehyde", "vinyl alcohol"])))))', 'report(ranked(energy(relax(molecule(["acetaldehyde", "vinyl alcohol"])))))', 'report(reaction_energy(["acetaldehyde"], ["vinyl alcohol"], relax=True))']
- say: "Where do the vibrations of HCl move to if the hydrogen is the heavy kind, mass 2?"
  study: ['report(frequencies(set_isotope(molecule("HCl"), "D")))', 'report(frequencies(set_isotope(molecule("HCl"), "D", every=True)))', 'report(frequencies(molecule("HCl"))); report(frequencies(set_isotope(molecule("HCl"), "D")))']
- say: "Show me the whole ladder of one-electron levels in carbon monoxide."
  study: ['report(orbital_energies(molecule("CO")))']
- say: "Is the carbon-carbon link in benzene closer to single or double? I want Mayer's number for each pair of atoms."
  study: ['report(bond_orders(molecule("benzene"), by="atom"))']
- say: "What shape does ammonia take after it has grabbed a proton?"
  study: ['report(geometry(relax(protonate(molecule("ammonia")))))', 'report(geometry(relax(molecule("ammonium"))))']
- say: "How downhill is H2 + F2 going to HF, counting only the electronic part?"
  study: ['report(reaction_energy(["H2", "F2"], ["HF"]))', 'report(reaction_energy(["H2", "F2"], ["HF"], relax=True))']
- say: "Is ozone stable relative to its element in free-energy terms at standard conditions, and by how much?"
  study: ['report(formation_gibbs_energy(molecule("ozone")))', 'report(reaction_gibbs_energy(["O2"], ["ozone"]))']
- say: "Write the valence electron cloud of oxirane onto a grid so I can draw an isosurface."
  study: ['report(density_cube(molecule("oxirane")))']
- say: "How many electrons does caffeine have outside the cores?"
  study: ['report(measure(molecule("caffeine"), measures="valence_electron_count"))']
- say: "Line up methane, silane and CF4 from the stiffest electron cloud to the squishiest in an applied field."
  study: ['report(ranked(polarizability(molecule(["methane", "silane", "CF4"]))))']
- say: "What would I have to put in to turn water into separate atoms at 0 K, allowing for the zero-point motion?"
  study: ['report(atomization_enthalpy(molecule("water"), temperature=0))']
- say: "I want H minus TS for nitrous oxide gas at 500 K and 2 bar."
  study: ['report(gibbs_energy(molecule("nitrous oxide"), temperature=500, pressure=2))']
- say: "In the gas phase, which holds a proton more tightly, pyridine or ammonia?"
  study: ['report(highest(proton_affinity(molecule(["pyridine", "ammonia"]))))', 'report(proton_affinity(molecule(["pyridine", "ammonia"])))', 'report(ranked(proton_affinity(molecule(["pyridine", "ammonia"])), descending=True))']
- say: "Try H2 at 0.68, 0.72, 0.76, 0.80 and 0.84 Å and tell me where the curve bottoms out."
  study: ['report(equilibrium_distance(energy(set_distance(molecule("H2"), [0.68, 0.72, 0.76, 0.80, 0.84]))))']
- say: "Twist hydrogen peroxide to H-O-O-H of 0, 60, 120 and 180 degrees, nothing else moving, and see what it does to the energy."
  study: ['report(energy(set_dihedral(molecule("hydrogen peroxide"), [0, 60, 120, 180])))', 'report(energy(set_dihedral(molecule("hydrogen peroxide"), [0, 60, 120, 180], elements="H-O-O-H")))']
- say: "How polar is ethylene glycol in whichever of its conformers comes out most stable after optimising?"
  study: ['report(dipole(lowest(energy(relax(conformers(molecule("ethylene glycol")))))))']
- say: "SO2 dipole, PBE0"
  study: ['method(functional="PBE0"); report(dipole(molecule("SO2")))']
- say: "opt+freq HCN"
  study: ['report(frequencies(molecule("HCN")))', 'report(frequencies(relax(molecule("HCN"))))', 'report(geometry(relax(molecule("HCN")))); report(frequencies(relax(molecule("HCN"))))']
- say: "vert. IP ethylene / eV"
  study: ['report(ionisation_energy(molecule("ethylene")), unit="eV")']
- say: "ZPE NH3 cm-1"
  study: ['report(zero_point_energy(molecule("NH3")), unit="cm-1")']
- say: "azulene gap pls"
  study: ['report(gap(molecule("azulene")))']
- say: "Cp propane 800 K"
  study: ['report(heat_capacity(molecule("propane"), temperature=800))']
- say: "ΔHf methanol(g)"
  study: ['report(formation_enthalpy(molecule("methanol")))']
- say: "ESP cube, formamide"
  study: ['report(potential_cube(molecule("formamide")))']
- say: "mulliken: DMSO"
  study: ['report(atomic_charges(molecule("DMSO")))']
- say: "EA of Cl atom"
  study: ['report(electron_affinity(molecule("Cl")))']
- say: "PA(H2O), kcal/mol"
  study: ['report(proton_affinity(molecule("H2O")), unit="kcal/mol")']
- say: "dG 2 SO2 + O2 = 2 SO3, 900K"
  study: ['report(reaction_gibbs_energy(["SO2", "O2"], ["SO3"], temperature=900))']
- say: "NF3 inversion barrier"
  study: ['report(inversion_barrier(molecule("NF3")))']
- say: "HOMO-1 cube water"
  study: ['report(orbital_cube(molecule("water"), orbital="HOMO-1"))']
- say: "c1ccncc1 lumo"
  study: ['report(lumo(smiles("c1ccncc1")))']
- say: "SP water.xyz, BLYP, hgrid 0.3"
  study: ['method(functional="BLYP", hgrid=0.3); report(energy(structure("water.xyz")))']
- say: "rigid torsion barrier, ethane"
  study: ['report(rotation_barrier(molecule("ethane"), relax=False))']
- say: "r(N-N) in N2?"
  study: ['report(geometry(relax(molecule("N2"))))']
- say: "conformers glycine, ranked"
  study: ['report(conformer_ranking(molecule("glycine")))', 'report(ranked(energy(relax(conformers(molecule("glycine"))))))']
- say: "polarisability Ne, Ar, Kr"
  study: ['report(polarizability(molecule(["Ne", "Ar", "Kr"])))']
- say: "Esolv phenol in mesitylene"
  study: ['method(solvent="mesitylene"); report(solvation_energy(molecule("phenol")))']
- say: "triplet formaldehyde, optimise"
  study: ['report(geometry(relax(molecule("formaldehyde", multiplicity=3))))']
- say: "energy profile: ethyne, ethylene, ethane; H2 ref"
  study: ['report(energy_profile(["ethyne", "ethylene", "ethane"], references=["H2"]))']
- say: "atomisation free energy, F2, 1000 K"
  study: ['report(atomization_gibbs_energy(molecule("F2"), temperature=1000))']
- say: "fragment analysis \"my dimer.xyz\""
  study: ['report(fragment_analysis(structure("my dimer.xyz")))']
- say: ["What's the dipole of chloroform?", "Put dichloromethane next to it, would you?"]
  before: 'report(dipole(molecule("chloroform")))'
  study: ['report(dipole(molecule(["chloroform", "dichloromethane"])))']
- say: ["HOMO-LUMO gap of pyrazine, please.", "Oops, wrong diazine. I meant pyrimidine."]
  before: 'report(gap(molecule("pyrazine")))'
  study: ['report(gap(molecule("pyrimidine")))']
- say: ["Get the ionisation energies of water, H2S and ammonia.", "We can do without the H2S."]
  before: 'report(ionisation_energy(molecule(["water", "H2S", "ammonia"])))'
  study: ['report(ionisation_energy(molecule(["water", "ammonia"])))']
- say: ["Entropy of methane at 300 K.", "Now twice as hot."]
  before: 'report(entropy(molecule("methane"), temperature=300))'
  study: ['report(entropy(molecule("methane"), temperature=600))']
- say: ["Atomization energy of CO with PBE.", "Does B3LYP do any better? Swap to that."]
  before: 'method(functional="PBE"); report(atomization_energy(molecule("CO")))'
  study: ['method(functional="B3LYP"); report(atomization_energy(molecule("CO")))']
- say: ["Proton affinity of methanol in kJ/mol", "My American coauthor wants kcal/mol."]
  before: 'report(proton_affinity(molecule("methanol")), unit="kJ/mol")'
  study: ['report(proton_affinity(molecule("methanol")), unit="kcal/mol")']
- say: ["Could you find the HOMO energy of indole?", "And its LUMO while you're there."]
  before: 'report(homo(molecule("indole")))'
  study: ['report(homo(molecule("indole"))); report(lumo(molecule("indole")))']
- say: ["Energy of ethanol with hgrid 0.4.", "Halve the spacing."]
  before: 'method(hgrid=0.4); report(energy(molecule("ethanol")))'
  study: ['method(hgrid=0.2); report(energy(molecule("ethanol")))']
- say: ["Vertical ionisation energy of furan.", "On reflection the adiabatic one is what we measured, so give me that instead."]
  before: 'report(ionisation_energy(molecule("furan")))'
  study: ['report(ionisation_energy(molecule("furan"), relax=True))']
- say: ["Dipole moment of formamide in implicit water.", "Take the solvent away."]
  before: 'method(solvent="water"); report(dipole(molecule("formamide")))'
  study: ['report(dipole(molecule("formamide")))', 'method(solvent="none"); report(dipole(molecule("formamide")))']
- say: ["Reaction enthalpy of CO + 2 H2 -> CH3OH", "Make that the free energy, at 520 K."]
  before: 'report(reaction_enthalpy(["CO", "H2"], ["CH3OH"]))'
  study: ['report(reaction_gibbs_energy(["CO", "H2"], ["CH3OH"], temperature=520))']
- say: ["Gibbs energy of reaction for N2 + H2 to ammonia at 650 K and 20 bar.", "Ten times the pressure, please."]
  before: 'report(reaction_gibbs_energy(["N2", "H2"], ["ammonia"], temperature=650, pressure=20))'
  study: ['report(reaction_gibbs_energy(["N2", "H2"], ["ammonia"], temperature=650, pressure=200))']
- say: ["Write a cube of the HOMO of styrene.", "Sorry, it's the LUMO I need, not that one."]
  before: 'report(orbital_cube(molecule("styrene"), orbital="HOMO"))'
  study: ['report(orbital_cube(molecule("styrene"), orbital="LUMO"))']
- say: ["Harmonic frequencies of methane.", "Same again with every hydrogen replaced by deuterium."]
  before: 'report(frequencies(molecule("methane")))'
  study: ['report(frequencies(set_isotope(molecule("methane"), "D", every=True)))']
- say: ["Binding energy of an ethylene dimer at 3.8 angstrom.", "I forgot dispersion, didn't I. Turn on D3."]
  before: 'report(binding_energy(dimer(molecule("ethylene"), distance=3.8)))'
  study: ['method(dispersion="d3"); report(binding_energy(dimer(molecule("ethylene"), distance=3.8)))']
- say: ["Energy of N2 at bond lengths of 1.0, 1.1 and 1.2 Å.", "Tack on 1.3 and 1.4."]
  before: 'report(energy(set_distance(molecule("N2"), [1.0, 1.1, 1.2])))'
  study: ['report(energy(set_distance(molecule("N2"), [1.0, 1.1, 1.2, 1.3, 1.4])))']
- say: ["MD on ammonia, 400 K, 50 fs.", "Let it run three times as long."]
  before: 'report(molecular_dynamics(molecule("ammonia"), temperature=400, duration=50))'
  study: ['report(molecular_dynamics(molecule("ammonia"), temperature=400, duration=150))']
- say: ["I'd like the dipole and the polarizability of OCS.", "Skip the polarizability, it's in the CRC."]
  before: 'report(dipole(molecule("OCS"))); report(polarizability(molecule("OCS")))'
  study: ['report(dipole(molecule("OCS")))']
- say: ["Inversion barrier of ammonia.", "Spectroscopists will be reading this, so wavenumbers."]
  before: 'report(inversion_barrier(molecule("ammonia")))'
  study: ['report(inversion_barrier(molecule("ammonia")), unit="cm-1")']
- say: ["Solvation energy of acetone in water.", "What about in ethanol instead?"]
  before: 'method(solvent="water"); report(solvation_energy(molecule("acetone")))'
  study: ['method(solvent="ethanol"); report(solvation_energy(molecule("acetone")))']
- say: ["Gaps of benzene, naphthalene and anthracene.", "Sort them with the biggest at the top."]
  before: 'report(gap(molecule(["benzene", "naphthalene", "anthracene"])))'
  study: ['report(ranked(gap(molecule(["benzene", "naphthalene", "anthracene"])), descending=True))']
- say: ["Dipole of acetaldehyde.", "Optimise it first, though."]
  before: 'report(dipole(molecule("acetaldehyde")))'
  study: ['report(dipole(relax(molecule("acetaldehyde"))))']
- say: ["Bond dissociation enthalpy of the O-H in methanol.", "Break the C-O instead."]
  before: 'report(bond_dissociation_enthalpy(molecule("methanol"), elements="O-H"))'
  study: ['report(bond_dissociation_enthalpy(molecule("methanol"), elements="C-O"))']
- say: ["NEB from HCN to HNC with 5 images.", "That's a bit coarse, go to 9."]
  before: 'report(neb(molecule("HCN"), molecule("HNC"), images=5))'
  study: ['report(neb(molecule("HCN"), molecule("HNC"), images=9))']
- say: ["Heat capacity of ethylene at 300, 500 and 700 K.", "Lose the middle temperature."]
  before: 'report(heat_capacity(molecule("ethylene"), temperature=[300, 500, 700]))'
  study: ['report(heat_capacity(molecule("ethylene"), temperature=[300, 700]))']
- say: ["Optimise the geometry of NO2.", "Now the anion instead."]
  before: 'report(geometry(relax(molecule("NO2"))))'
  study: ['report(geometry(relax(molecule("NO2", charge=-1))))']
- say: ["Mulliken charges for acetic acid.", "Could I have an electrostatic potential cube to go with those?"]
  before: 'report(atomic_charges(molecule("acetic acid")))'
  study: ['report(atomic_charges(molecule("acetic acid"))); report(potential_cube(molecule("acetic acid")))']
- say: ["Electron affinity of the OH radical with BLYP.", "Keep that, and run PBE0 alongside for comparison."]
  before: 'method(functional="BLYP"); report(electron_affinity(molecule("OH")))'
  study: ['method(functional=["BLYP", "PBE0"]); report(electron_affinity(molecule("OH")))', 'report(electron_affinity(molecule("OH"), functional=["BLYP", "PBE0"]))']
- say: ["IR spectrum of acetonitrile with a line width of 20 cm-1.", "Make the lines half as wide."]
  before: 'report(ir_spectrum(molecule("acetonitrile"), line_width=20))'
  study: ['report(ir_spectrum(molecule("acetonitrile"), line_width=10))']
- say: ["Rank the conformers of pentane.", "What are the populations down at 200 K?"]
  before: 'report(conformer_ranking(molecule("pentane")))'
  study: ['report(conformer_ranking(molecule("pentane"), temperature=200))']
- say: ["Gas-phase acidities of methanol and ethanol.", "Phenol in place of ethanol, please."]
  before: 'report(gas_phase_acidity(molecule(["methanol", "ethanol"])))'
  study: ['report(gas_phase_acidity(molecule(["methanol", "phenol"])))']
- say: ["Formation enthalpy of ethane.", "Lovely. Propane and butane too, and all in kJ/mol."]
  before: 'report(formation_enthalpy(molecule("ethane")))'
  study: ['report(formation_enthalpy(molecule(["ethane", "propane", "butane"])), unit="kJ/mol")']
- say: ["Rotation barrier of ethane in 30 degree steps.", "use 15"]
  before: 'report(rotation_barrier(molecule("ethane"), angle_step=30))'
  study: ['report(rotation_barrier(molecule("ethane"), angle_step=15))']
- say: ["Binding energy of \"my dimer.xyz\" with PBE and D3.", "Let's see it with no dispersion correction."]
  before: 'method(functional="PBE", dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))'
  study: ['method(functional="PBE"); report(binding_energy(structure("my dimer.xyz")))', 'method(functional="PBE", dispersion="none"); report(binding_energy(structure("my dimer.xyz")))']
- say: ["Relax silane and show me the bonds.", "Lengths in bohr, if you don't mind."]
  before: 'report(geometry(relax(molecule("silane"))))'
  study: ['report(geometry(relax(molecule("silane"))), length_unit="bohr")']
- say: ["LUMO energies of acrolein, acrylonitrile, styrene and ethylene.", "Only show me the lowest two."]
  before: 'report(lumo(molecule(["acrolein", "acrylonitrile", "styrene", "ethylene"])))'
  study: ['report(best(lumo(molecule(["acrolein", "acrylonitrile", "styrene", "ethylene"])), count=2))']
- say: ["Zero-point energy of formaldehyde.", "I'll want its entropy as well."]
  before: 'report(zero_point_energy(molecule("formaldehyde")))'
  study: ['report(zero_point_energy(molecule("formaldehyde"))); report(entropy(molecule("formaldehyde")))']
- say: ["Reaction energy for methane + O2 to CO2 and water.", "Burn ethanol rather than methane."]
  before: 'report(reaction_energy(["methane", "O2"], ["CO2", "water"]))'
  study: ['report(reaction_energy(["ethanol", "O2"], ["CO2", "water"]))']
- say: ["Gibbs energy of CO2 at 400 K.", "Go 150 K higher."]
  before: 'report(gibbs_energy(molecule("CO2"), temperature=400))'
  study: ['report(gibbs_energy(molecule("CO2"), temperature=550))']
- say: ["Density cube of O2.", "Actually it's the spin density that's interesting, not the total."]
  before: 'report(density_cube(molecule("O2")))'
  study: ['report(density_cube(molecule("O2"), spin_density=True))']
- say: ["Dipole of water.", "Use my own coordinates for that, they're in water.xyz."]
  before: 'report(dipole(molecule("water")))'
  study: ['report(dipole(structure("water.xyz")))']
- say: ["Polarizability of HCl with crmult 6.", "The box looks tight. Push crmult up to 8."]
  before: 'method(crmult=6); report(polarizability(molecule("HCl")))'
  study: ['method(crmult=8); report(polarizability(molecule("HCl")))']
- say: ["Ionisation energy of SO2.", "Never mind that, what's its electron affinity?"]
  before: 'report(ionisation_energy(molecule("SO2")))'
  study: ['report(electron_affinity(molecule("SO2")))']
- say: ["Optimise methylamine to a force tolerance of 0.001 Ha/bohr.", "Tighten that by a factor of ten."]
  before: 'method(force_tolerance=0.001); report(geometry(relax(molecule("methylamine"))))'
  study: ['method(force_tolerance=0.0001); report(geometry(relax(molecule("methylamine"))))']
- say: ["Orbital energies of HF in eV with LDA.", "Hartree is fine after all, and change to PBE."]
  before: 'method(functional="LDA"); report(orbital_energies(molecule("HF")), unit="eV")'
  study: ['method(functional="PBE"); report(orbital_energies(molecule("HF")), unit="Ha")']
- say: ["Give me the HOMO, LUMO and dipole of nitrobenzene.", "The first two are all I need."]
  before: 'report(homo(molecule("nitrobenzene"))); report(lumo(molecule("nitrobenzene"))); report(dipole(molecule("nitrobenzene")))'
  study: ['report(homo(molecule("nitrobenzene"))); report(lumo(molecule("nitrobenzene")))']
- say: ["Energy of H2S at angles of 85, 90 and 95 degrees.", "Do that scan on water instead."]
  before: 'report(energy(set_angle(molecule("H2S"), [85, 90, 95])))'
  study: ['report(energy(set_angle(molecule("water"), [85, 90, 95])))']
- say: ["Atomization enthalpy of ammonia.", "Repeat it with the NLCC pseudopotentials, I hear they're better for this."]
  before: 'report(atomization_enthalpy(molecule("ammonia")))'
  study: ['method(pseudopotential="nlcc"); report(atomization_enthalpy(molecule("ammonia")))']
- say: ["Reaction enthalpy for cyclopropane to propene.", "Other direction, please."]
  before: 'report(reaction_enthalpy(["cyclopropane"], ["propene"]))'
  study: ['report(reaction_enthalpy(["propene"], ["cyclopropane"]))']
- say: ["Dipoles of methanol, acetone, toluene and DMSO.", "Throw out anything over 2 Debye."]
  before: 'report(dipole(molecule(["methanol", "acetone", "toluene", "DMSO"])))'
  study: ['report(within(dipole(molecule(["methanol", "acetone", "toluene", "DMSO"])), below="2 Debye"))']
- say: "Could you predict the carbon-13 shifts of ethyl acetate? I've a peak I can't place."
- say: "CCSD(T) atomization energy of water, please."
- say: "At what wavelength does coumarin absorb in the UV?"
- say: "Raman activities for CCl4"
- say: "Optimise caffeine at B3LYP/6-31G(d), same as in the paper."
- say: "Solvation energy of benzoic acid in THF."
- say: "Hi! Could you get me the dipole moment by this afternoon? Thanks so much."
- say: "What's the HOMO-LUMO gap of that compound we talked about on Monday?"
- say: "Run ethanol through Gaussian and send me the log."
- say: "Neutral water as a doublet, total energy."
- say: "What's the viscosity of liquid glycerol at 40 C?"
- say: "Optimise [Fe(H2O)6]2+ for me."
- say: "I need the barrier for my reaction."
- say: "Dipole of acetone in vacuum, with the water solvent model on."
- say: "Reaction enthalpy of methane going to ammonia."
- say: "Stretch the bond in CO to the length I have in my notebook and give me the energy."
- say: "How long does anthracene's fluorescence last?"
- say: "We're about to distil it, so what's the boiling point of anisole?"
- say: "MP2 binding energy for \"my dimer.xyz\""
- say: "Entropy of nitrogen at -50 K."
- say: "Tell me the proton affinity of"
- say: "Please redo the benzene gap with a better functional."
- say: "I'm making the figure for the cover and I'd love an orbital cube. Any chance you could have it ready tonight?"
- say: "Circular dichroism spectrum of (R)-limonene, to confirm which enantiomer we've got."
- say: "Geometry of the first excited singlet of formaldehyde."
- say: "Dock ibuprofen into COX-2 and tell me the score."
- say: "Use only PBE, and only B3LYP, for one single energy of methane."
- say: "Frequencies of the cobalt(II) tetrachloride dianion."
- say: "CASSCF(6,6) on benzene, natural orbital occupations."
- say: "What yield should I expect from the Suzuki coupling of bromobenzene with phenylboronic acid?"
- say: "Screen our candidates and keep the good ones."
- say: "Swap one hydrogen in methane for a different element and get the dipole."
- say: "Simulate a box of 500 liquid methanol molecules and give me the diffusion coefficient."
- say: "Get the optimised bond length of HCl, but don't let any of the atoms move."
- say: "The EPR g-tensor and hyperfine couplings of TEMPO would be a great help for the fit."
- say: "Morning! Hope the conference went well. Referee 2 insists we quote our own lattice constant for germanium instead of the experimental one, so could you work that out with PBE? No rush, I'm teaching until three."
  study: ['method(functional="PBE"); report(lattice_constant(crystal("Ge")))']
- say: "Hi Marta, the nanoindentation people downstairs keep asking me for a theory number and I keep forgetting. Would you get the bulk modulus of diamond for them? I owe you a coffee."
  study: ['report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))', 'report(equation_of_state(crystal("diamond")))']
- say: "We finally got the UPS working again after the bake-out, which only took three weeks. Before I trust the secondary cutoff I'd like a computed work function for Al(111), five layers thick. Thanks a lot."
  study: ['report(work_function(surface(crystal("Al"), (1,1,1), layers=5)))']
- say: "Could you plot the band structure of GaAs? It's for Thursday's lecture. Last year I used a scan from a textbook and the students complained that they couldn't read the labels."
  study: ['report(band_structure(crystal("GaAs")))']
- say: "Dear Dr Okafor, I am a new student in the metallurgy group and was told you might help. My project concerns creep. I would be grateful for the formation energy of a vacancy in a 2x2x2 supercell of silver. Kind regards, Lin"
  study: ['report(vacancy_energy(supercell(crystal("Ag"), (2,2,2))))']
- say: "So Pavel left for industry and all we have from him is data/slab.xyz, no notes, nothing. I don't even know whether he finished optimising it. Can you just tell me the forces on the atoms as they stand?"
  study: ['report(forces(structure("data/slab.xyz")))']
- say: "Hey, a quick one before I head to the airport. I need the adsorption energy of CO on the top site of Pt(111), 2x2 cell and three layers, in eV. Yes, I know all about the famous puzzle, that's the point of the slide."
  study: ['report(adsorption_energy(surface(crystal("Pt"), (1,1,1), size=(2,2,3)), "CO", site="top"), unit="eV")']
- say: "I'm putting a Wulff construction together for the silver particles and the literature values are all over the place. Please compute the surface energies of Ag(100), Ag(110) and Ag(111) in J/m^2. I'll do the drawing myself."
  study: ['report(surface_energy(crystal("Ag"), miller=[(1,0,0),(1,1,0),(1,1,1)]), unit="J/m^2")']
- say: "Sorry to bother you on a Friday. The force-field people want a reference for the two waters in \"my dimer.xyz\", so could you get the binding energy in kcal/mol, with D3 switched on? Have a good weekend."
  study: ['method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")']
- say: "Our diamond anvil run is next month and I'd like to know roughly where to look for the peaks. Relax the cell of MgO under 30 GPa for me, would you? Beamtime is too precious to go in blind."
  study: ['report(relax_cell(crystal("MgO"), external_pressure=30))']
- say: "Had a long argument over lunch with Sven about doping, and neither of us would back down. To settle it: what's the substitution energy of boron in a 2x2x2 silicon supercell? Loser buys the beer."
  study: ['report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "B"))']
- say: "Hello again, and thanks for the figures, they looked great in print. The next thing on my list is the density of states of copper with 0.2 eV broadening. It goes beside the photoemission data in chapter four."
  study: ['report(density_of_states(crystal("Cu"), broadening=0.2))']
- say: "I know DFT underestimates these things, spare me the lecture. I still want the LDA band gap of AlP, since everything else in the table is LDA and the editor likes consistency."
  study: ['method(functional="LDA"); report(band_gap(crystal("AlP")))']
- say: "For the group meeting I want to show that the partitioning is sensible before anyone starts heckling. Could you get the purity of each molecule in \"my dimer.xyz\"? One small table is plenty."
  study: ['report(fragment_purity(structure("my dimer.xyz"), by="molecule"))', 'report(fragment_purity(structure("my dimer.xyz")))']
- say: "Good afternoon. We were burned last year by an under-sampled metal and had to publish an erratum, which I do not wish to repeat. Please run the energy of bulk aluminium on 4x4x4, 6x6x6, 8x8x8 and 10x10x10 k-point meshes."
  study: ['report(energy(crystal("Al"), kpoints=[(4,4,4),(6,6,6),(8,8,8),(10,10,10)]))']
- say: "The journal has offered us the cover, believe it or not! Our illustrator needs something to render, so please write a cube file of the electron density for data/slab.xyz. She'll take care of colours and lighting."
  study: ['report(density_cube(structure("data/slab.xyz")))']
- say: "Hi Tom, my summer student drew water.xyz by hand in some phone app and I have my doubts. Without running any calculation, could you read off the distances and angles? Cheers."
  study: ['report(measure(structure("water.xyz"), measures=("distances","angles")))', 'report(measure(structure("water.xyz")))']
- say: "The positron annihilation data came back and they are puzzling, to put it politely. It would help to have the vacancy formation energy of aluminium in a 2x2x2 cell, unrelaxed, in eV. We can worry about the rest after the holidays."
  study: ['report(vacancy_energy(supercell(crystal("Al"), (2,2,2)), relax=False), unit="eV")']
- say: "Just got off a call with the device team, who are obsessed with strain this quarter. Can you give me the band gap of silicon at -2, 0 and +2 % isotropic strain? They will want it in a spreadsheet, but I'll deal with that."
  study: ['report(band_gap(strained(crystal("Si"), [-2,0,2])))']
- say: "Greetings from rainy Bergen. We are writing up the corrosion work and one number is still missing, the adsorption energy of water at the top site of a two-layer 2x2 slab of Al(100). Use D3 dispersion and give it in kJ/mol please. Say hi to the others."
  study: ['method(dispersion="d3"); report(adsorption_energy(surface(crystal("Al"), (1,0,0), size=(2,2,2)), "water", site="top"), unit="kJ/mol")']
- say: "Please relax data/slab.xyz with the magnesium atoms held fixed. I realise that's a slightly odd constraint, but it's what our collaborators in Osaka did and I'd like to compare like with like."
  study: ['report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))']
- say: "Battery folks again, I'm afraid. They're building a continuum model of the interphase and have no inputs whatsoever. Could you do the equation of state of LiF? Whatever comes out beats their current guess."
  study: ['report(equation_of_state(crystal("LiF")))']
- say: "I've been reading about charge transfer in hydrogen bonds on the train and now I'm curious, which is always dangerous. What's the net charge on each of the two molecules in \"my dimer.xyz\"? Purely for my own education."
  study: ['report(fragment_charges(structure("my dimer.xyz"), by="molecule"))', 'report(fragment_charges(structure("my dimer.xyz")))']
- say: "Hi all, the thesis committee asked whether my slabs were thick enough and I had no good answer. Embarrassing. Can someone run the surface energy of MgO(100) with 2, 3, 4 and 5 layers? Corrections are due in May."
  study: ['report(surface_energy(surface(crystal("MgO"), (1,0,0), layers=[2,3,4,5])))']
- say: "Welcome back! While you were away we started on wide-gap insulators, mostly because that's where the money is. When you've dug out of your inbox, I'd like the band gaps of MgO, LiF and NaCl, sorted from smallest to largest."
  study: ['report(ranked(band_gap(crystal(["MgO","LiF","NaCl"]))))']
- say: "How much energy does it take to pull an electron out through the (100) face of copper?"
  study: ['report(work_function(surface(crystal("Cu"), (1,0,0))))']
- say: "How hard is it to squeeze rock salt uniformly? I want the number in GPa."
  study: ['report(pick(equation_of_state(crystal("NaCl")), "bulk modulus"))', 'report(equation_of_state(crystal("NaCl")))']
- say: "What edge length does the cubic cell of gold settle at?"
  study: ['report(lattice_constant(crystal("Au")))', 'report(relax_cell(crystal("Au")))']
- say: "What does it cost, per unit area, to expose a fresh (110) face of aluminium?"
  study: ['report(surface_energy(crystal("Al"), miller=(1,1,0)))']
- say: "How far above the top of the valence band does the conduction band start in GaP?"
  study: ['report(band_gap(crystal("GaP")))']
- say: "Show me E against k along the high-symmetry lines for germanium."
  study: ['report(band_structure(crystal("Ge")))']
- say: "I'd like a picture of how many electronic states silver has at each energy."
  study: ['report(density_of_states(crystal("Ag")))']
- say: "What's the price of leaving one site empty in a 2x2x2 block of copper cells?"
  study: ['report(vacancy_energy(supercell(crystal("Cu"), (2,2,2))))']
- say: "How strongly does ammonia stick to the top site of a 2x2x3 slab of Cu(100)?"
  study: ['report(adsorption_energy(surface(crystal("Cu"), (1,0,0), size=(2,2,3)), "ammonia", site="top"))']
- say: "Is it uphill to put a phosphorus on one of the sites of a 2x2x2 silicon supercell, and by how much?"
  study: ['report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "P"))']
- say: "How tightly do the two molecules in \"my dimer.xyz\" hold on to each other?"
  study: ['report(binding_energy(structure("my dimer.xyz")))']
- say: "How hard is each atom in water.xyz being pushed?"
  study: ['report(forces(structure("water.xyz")))']
- say: "Let the atoms in data/slab.xyz settle into the nearest minimum."
  study: ['report(relax(structure("data/slab.xyz")))']
- say: "At what point would water.xyz balance, if you weight each atom by its mass?"
  study: ['report(measure(structure("water.xyz"), measures="centre_of_mass"))']
- say: "Do the valence maximum and conduction minimum of AlAs sit at the same k-point?"
  study: ['report(band_gap(crystal("AlAs")))', 'report(band_structure(crystal("AlAs")))']
- say: "Does either water in \"my dimer.xyz\" end up with extra electrons at the other's expense?"
  study: ['report(fragment_charges(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"), by="molecule"))']
- say: "Can each molecule in \"my dimer.xyz\" be treated as a self-contained unit, or does it share too many electrons with the outside?"
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_purity(structure("my dimer.xyz"), by="molecule"))', 'report(fragment_analysis(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz"), by="molecule"))']
- say: "On 2x2 Cu(111), four layers deep, is a hydrogen atom happier on top or in the fcc hollow?"
  study: ['report(adsorption_energy(surface(crystal("Cu"), (1,1,1), size=(2,2,4)), "H", site=["top","fcc"]))', 'report(ranked(adsorption_energy(surface(crystal("Cu"), (1,1,1), size=(2,2,4)), "H", site=["top","fcc"])))', 'report(lowest(adsorption_energy(surface(crystal("Cu"), (1,1,1), size=(2,2,4)), "H", site=["top","fcc"])))']
- say: "Which face of palladium is cheaper to make, (111) or (100)?"
  study: ['report(surface_energy(crystal("Pd"), miller=[(1,1,1),(1,0,0)]))', 'report(ranked(surface_energy(crystal("Pd"), miller=[(1,1,1),(1,0,0)])))', 'report(lowest(surface_energy(crystal("Pd"), miller=[(1,1,1),(1,0,0)])))']
- say: "Trace how the energy of CaO varies with volume and fit the usual curve through it."
  study: ['report(equation_of_state(crystal("CaO")))']
- say: "What do a and c become in hcp magnesium once there's no stress left?"
  study: ['report(relax_cell(crystal("Mg")))']
- say: "How big is the silicon cell when you press on it from all sides with 8 GPa?"
  study: ['report(relax_cell(crystal("Si"), external_pressure=8))']
- say: "How many nuclei am I dealing with in data/slab.xyz?"
  study: ['report(measure(structure("data/slab.xyz"), measures="atom_count"))']
- say: "Give me a 3D map of what a positive test charge would feel around \"my dimer.xyz\"."
  study: ['report(potential_cube(structure("my dimer.xyz")))']
- say: "Say how positive or negative each individual atom of water.xyz is."
  study: ['report(atomic_charges(structure("water.xyz")))']
- say: "Where is the photoelectric threshold of a clean Na(110) surface?"
  study: ['report(work_function(surface(crystal("Na"), (1,1,0))))']
- say: "Take one atom out of a 3x3x3 sodium supercell and keep everything else frozen. What does making that defect cost?"
  study: ['report(vacancy_energy(supercell(crystal("Na"), (3,3,3)), relax=False))']
- say: "How much heat is given off, electronically speaking, when an oxygen atom lands on the bridge site of Ag(100)? Take 3x3 cells and 3 layers."
  study: ['report(adsorption_energy(surface(crystal("Ag"), (1,0,0), size=(3,3,3)), "O", site="bridge"))']
- say: "At which wavenumbers would the molecule in water.xyz vibrate?"
  study: ['report(frequencies(structure("water.xyz")))', 'report(ir_spectrum(structure("water.xyz")))']
- say: "Of diamond, silicon and SiC, which has the widest forbidden region between its bands?"
  study: ['report(highest(band_gap(crystal(["diamond","Si","SiC"]))))', 'report(band_gap(crystal(["diamond","Si","SiC"])))', 'report(ranked(band_gap(crystal(["diamond","Si","SiC"])), descending=True))']
- say: "KCl a0, LDA"
  study: ['method(functional="LDA"); report(lattice_constant(crystal("KCl")))']
- say: "InP bands"
  study: ['report(band_structure(crystal("InP")))']
- say: "Au(111) work fn"
  study: ['report(work_function(surface(crystal("Au"), (1,1,1))))']
- say: "EOS bcc Li"
  study: ['report(equation_of_state(crystal("Li", lattice="bcc")))', 'report(equation_of_state(crystal("Li")))']
- say: "water.xyz dipole, B3LYP"
  study: ['method(functional="B3LYP"); report(dipole(structure("water.xyz")))']
- say: "Eads CO/Cu(100) 2x2x3 top"
  study: ['report(adsorption_energy(surface(crystal("Cu"), (1,0,0), size=(2,2,3)), "CO", site="top"))']
- say: "Au 2x1x1 vacancy formation, eV"
  study: ['report(vacancy_energy(supercell(crystal("Au"), (2,1,1))), unit="eV")']
- say: "DOS MgO pls"
  study: ['report(density_of_states(crystal("MgO")))']
- say: "Mayer bond orders by molecule, \"my dimer.xyz\""
  study: ['report(bond_orders(structure("my dimer.xyz"), by="molecule"))', 'report(bond_orders(structure("my dimer.xyz")))']
- say: "LiF(100) surface energy mJ/m^2"
  study: ['report(surface_energy(crystal("LiF"), miller=(1,0,0)), unit="mJ/m^2")']
- say: "E of Ge at a=5.5,5.6,5.7"
  study: ['report(energy(crystal("Ge", a=[5.5,5.6,5.7])))', 'report(energy(set_lattice_constant(crystal("Ge"), [5.5,5.6,5.7])))']
- say: "fragment interactions \"my dimer.xyz\""
  study: ['report(fragment_interactions(structure("my dimer.xyz")))']
- say: ["Get me the lattice constant of copper.", "And silver and gold alongside it."]
  before: 'report(lattice_constant(crystal("Cu")))'
  study: ['report(lattice_constant(crystal(["Cu","Ag","Au"])))']
- say: ["What's the band gap of silicon?", "Sorry, I meant diamond."]
  before: 'report(band_gap(crystal("Si")))'
  study: ['report(band_gap(crystal("diamond")))']
- say: ["Surface energy of Cu(111), please.", "My table is in meV per square angstrom, can you convert?"]
  before: 'report(surface_energy(crystal("Cu"), miller=(1,1,1)))'
  study: ['report(surface_energy(crystal("Cu"), miller=(1,1,1)), unit="meV/angstrom^2")']
- say: ["Work function of a 3-layer Ag(100) slab.", "Make it twice as thick."]
  before: 'report(work_function(surface(crystal("Ag"), (1,0,0), layers=3)))'
  study: ['report(work_function(surface(crystal("Ag"), (1,0,0), layers=6)))']
- say: ["I need the vacancy formation energy in a 2x1x1 aluminium supercell.", "Too small, the images will talk to each other. Go to 2x2x2."]
  before: 'report(vacancy_energy(supercell(crystal("Al"), (2,1,1))))'
  study: ['report(vacancy_energy(supercell(crystal("Al"), (2,2,2))))']
- say: ["Adsorption energy of CO on Pd(100), 2x2 with 3 layers, top site.", "Move it to the bridge."]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1,0,0), size=(2,2,3)), "CO", site="top"))'
  study: ['report(adsorption_energy(surface(crystal("Pd"), (1,0,0), size=(2,2,3)), "CO", site="bridge"))']
- say: ["Band gaps of Si, Ge and GaAs.", "Leave germanium out, it'll only come out metallic."]
  before: 'report(band_gap(crystal(["Si","Ge","GaAs"])))'
  study: ['report(band_gap(crystal(["Si","GaAs"])))']
- say: ["Run an equation of state for NaCl with PBE.", "What does LDA give instead?"]
  before: 'method(functional="PBE"); report(equation_of_state(crystal("NaCl")))'
  study: ['method(functional="LDA"); report(equation_of_state(crystal("NaCl")))']
- say: ["Binding energy of \"my dimer.xyz\".", "Turn on Grimme's D3 for that."]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: ['method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))']
- say: ["Compute the energy of water.xyz.", "I'll want its dipole too."]
  before: 'report(energy(structure("water.xyz")))'
  study: ['report(energy(structure("water.xyz"))); report(dipole(structure("water.xyz")))']
- say: ["Plot the bands of SiC.", "Put a density of states next to them."]
  before: 'report(band_structure(crystal("SiC")))'
  study: ['report(band_structure(crystal("SiC"))); report(density_of_states(crystal("SiC")))']
- say: ["Relax the CaO cell at 10 GPa.", "Triple the pressure."]
  before: 'report(relax_cell(crystal("CaO"), external_pressure=10))'
  study: ['report(relax_cell(crystal("CaO"), external_pressure=30))']
- say: ["Substitution energy of Ge in a 2x1x1 Si supercell.", "Now carbon as the impurity rather than Ge."]
  before: 'report(substitution_energy(supercell(crystal("Si"), (2,1,1)), "Ge"))'
  study: ['report(substitution_energy(supercell(crystal("Si"), (2,1,1)), "C"))']
- say: ["Monovacancy formation energy in lithium, 2x2x2 supercell.", "Skip the relaxation, I only need a ballpark."]
  before: 'report(vacancy_energy(supercell(crystal("Li"), (2,2,2))))'
  study: ['report(vacancy_energy(supercell(crystal("Li"), (2,2,2)), relax=False))']
- say: ["Density of states for aluminium, broadened by 0.3 eV.", "That's too smeared out; halve the width."]
  before: 'report(density_of_states(crystal("Al"), broadening=0.3))'
  study: ['report(density_of_states(crystal("Al"), broadening=0.15))']
- say: ["Give me the lattice constant and the band gap of AlP.", "Never mind the gap."]
  before: 'report(lattice_constant(crystal("AlP"))); report(band_gap(crystal("AlP")))'
  study: ['report(lattice_constant(crystal("AlP")))']
- say: ["Work function of Pt(111)?", "How does the (100) face compare? Show both."]
  before: 'report(work_function(surface(crystal("Pt"), (1,1,1))))'
  study: ['report(work_function(surface(crystal("Pt"), [(1,1,1),(1,0,0)])))']
- say: ["Mulliken charges for water.xyz.", "Wrong file, use \"my dimer.xyz\"."]
  before: 'report(atomic_charges(structure("water.xyz")))'
  study: ['report(atomic_charges(structure("my dimer.xyz")))']
- say: ["Energy of bulk silver with a 6x6x6 k mesh.", "Bump the mesh to 12x12x12."]
  before: 'method(kpoints=(6,6,6)); report(energy(crystal("Ag")))'
  study: ['method(kpoints=(12,12,12)); report(energy(crystal("Ag")))']
- say: ["What's the adsorption energy of water on the top site of a 2x2x2 Pt(100) slab?", "Swap the water for CO."]
  before: 'report(adsorption_energy(surface(crystal("Pt"), (1,0,0), size=(2,2,2)), "water", site="top"))'
  study: ['report(adsorption_energy(surface(crystal("Pt"), (1,0,0), size=(2,2,2)), "CO", site="top"))']
- say: ["Optimise data/slab.xyz.", "Keep the Mg atoms pinned while you do."]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: ['report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))']
- say: ["Energy of diamond strained by -1, 0 and 1 percent.", "Extend that with -2 and 2."]
  before: 'report(energy(strained(crystal("diamond"), [-1,0,1])))'
  study: ['report(energy(strained(crystal("diamond"), [-2,-1,0,1,2])))']
- say: ["Surface energy of Al(100).", "Actually it's the work function I'm after."]
  before: 'report(surface_energy(surface(crystal("Al"), (1,0,0))))'
  study: ['report(work_function(surface(crystal("Al"), (1,0,0))))']
- say: ["Fragment purities for \"my dimer.xyz\", by molecule.", "Go atom by atom instead."]
  before: 'report(fragment_purity(structure("my dimer.xyz"), by="molecule"))'
  study: ['report(fragment_purity(structure("my dimer.xyz"), by="atom"))']
- say: ["Work function of Mg(0001) with 10 Å of vacuum.", "Give it another 5 Å of vacuum."]
  before: 'report(work_function(surface(crystal("Mg"), (0,0,1), vacuum=10)))'
  study: ['report(work_function(surface(crystal("Mg"), (0,0,1), vacuum=15)))']
- say: "Could you get the phonon dispersion of silicon along Gamma-X? The neutron people want to overlay their points."
- say: "HSE06 band gap of ZnO"
- say: "PBE is hopeless for insulators, so do the MgO band structure with PBE0."
- say: "What's the work function of the slab?"
- say: "Lattice constant of ferromagnetic bcc iron, when you get a moment."
- say: "Put a dopant into silicon and tell me what it costs."
- say: "How well does it adsorb on Cu(111)?"
- say: "Hi Jo, the reviewer won't accept Kohn-Sham values. Please run G0W0 on GaAs and send me the quasiparticle gap."
- say: "Redo the aluminium surface energy in VASP with a 500 eV cutoff."
- say: "Optimise data/slab.xyz, but none of the atoms may move."
- say: "How well does bulk germanium conduct heat at 300 K?"
- say: "I'd like the exciton binding energy of LiF."
- say: "Melt a box of NaCl and give me the viscosity of the liquid."
- say: "Relax the MgO cell under pressure, the same as in our last experiment."
- say: ["Band gap of diamond.", "Now with B3LYP."]
  before: 'report(band_gap(crystal("diamond")))'
- say: "At what temperature does niobium go superconducting?"
- say: "Vacancy formation energy, 2x2x2 supercell, in eV please."
- say: "Hi Anneke, I'm refitting the torsion terms because our simulations keep getting stuck in gauche. Could you scan the C-C-C-C dihedral of butane at 0, 60, 120 and 180 degrees, rigidly, and send the energies? Thanks a million."
  study: ['report(energy(set_dihedral(molecule("butane"), [0,60,120,180], elements="C-C-C-C")))', 'report(energy(set_dihedral(molecule("butane"), [0,60,120,180])))']
- say: "Before we burn the whole allocation I'd like to be sure about the grid. Converge the energy of methane over hgrid 0.5, 0.45, 0.4, 0.35 and 0.3 to within 1 mHa. Last time we skipped this step and regretted it."
  study: ['report(converge(energy(molecule("methane"), hgrid=[0.5,0.45,0.4,0.35,0.3]), tolerance="1 mHa"))']
- say: "My students never believe me when I say the functional matters. For tomorrow's tutorial, please compute the dipole moment of CO with LDA, PBE and B3LYP. I'm hoping for some gasps."
  study: ['report(dipole(molecule("CO"), functional=["LDA","PBE","B3LYP"]))']
- say: "Hello! The formulation group has been nagging me since March, and I've run out of excuses. Would you compute the solvation energy of acetamide in ethanol, in kcal/mol? Much obliged."
  study: ['method(solvent="ethanol"); report(solvation_energy(molecule("acetamide")), unit="kcal/mol")']
- say: "We've got an open day on Saturday and a wiggling molecule always goes down well with the kids. Run 200 fs of molecular dynamics on methanol at 400 K, please. I'll make the movie."
  study: ['report(molecular_dynamics(molecule("methanol"), temperature=400, duration=200))']
- say: "Dear colleague, following our pleasant discussion in Lyon, may I ask for the vertical ionisation energy and electron affinity of sulfur dioxide? They are for a plasma model that my postdoc is assembling. With best wishes, Henri"
  study: ['report(ionisation_energy(molecule("SO2"))); report(electron_affinity(molecule("SO2")))']
- say: "The FTIR has a band we can't assign, and I suspect the cell is contaminated from Raj's experiment. Can you simulate the IR spectrum of formic acid so I can check? Don't tell Raj."
  study: ['report(ir_spectrum(molecule("formic acid")))']
- say: "I'm rewriting the process chapter and the old numbers have no source at all. What's the reaction Gibbs energy for N2 + 3 H2 -> 2 NH3 at 700 K and 150 bar? kJ/mol, as the readers are engineers."
  study: ['report(reaction_gibbs_energy(["N2","H2"], ["NH3"], temperature=700, pressure=150), unit="kJ/mol")']
- say: "Hey Yusuf, congrats on the fellowship! When the champagne wears off, could you get me the inversion barrier of phosphine in kcal/mol? I've a feeling it's a lot higher than people assume."
  study: ['report(inversion_barrier(molecule("phosphine")), unit="kcal/mol")']
- say: "Long story, but our antioxidant paper has come back for a third round. They now want the O-H bond dissociation enthalpy of phenol as a baseline, with B3LYP. Let's hope that's the last of it."
  study: ['method(functional="B3LYP"); report(bond_dissociation_enthalpy(molecule("phenol"), elements="O-H"))']
- say: "Please run an NEB from HCN to HNC with seven images. It's for an astrochemistry proposal; apparently the ratio of the two is used as a thermometer for clouds, which I find rather charming."
  study: ['report(neb(molecule("HCN"), molecule("HNC"), images=7))']
- say: "Good morning. The microwave spectrum shows more species than we bargained for and the student is close to despair. Could you rank the conformers of 1-propanol, with populations at 200 K?"
  study: ['report(conformer_ranking(molecule("1-propanol"), temperature=200))']
- say: "I was skimming an old review on the bus and got suspicious about one of its plots. Would you compute the binding energy of the benzene dimer stacked at 3.4, 3.7, 4.0 and 4.5 Å, with D3? Thanks in advance."
  study: ['method(dispersion="d3"); report(binding_energy(dimer(molecule("benzene"), distance=[3.4,3.7,4.0,4.5])))']
- say: "Our mass spec keeps showing the wrong ion winning and I'd like to understand why. Can you get the proton affinities of pyridine and methylamine? Whenever the queue allows, it's not urgent."
  study: ['report(proton_affinity(molecule(["pyridine","methylamine"])))']
- say: "Hi, me again, sorry. I promised Giulia two numbers for acetonitrile and then went on holiday. She needs the dipole moment and the polarizability. If you could save my reputation I'd be grateful."
  study: ['report(dipole(molecule("acetonitrile"))); report(polarizability(molecule("acetonitrile")))']
- say: "The heavy water finally arrived, only two months late. So that we know where to set the window, please calculate the harmonic frequencies of fully deuterated water. The spectrometer is booked for Monday."
  study: ['report(frequencies(set_isotope(molecule("water"), "D", every=True)))']
- say: "I'm setting an exam question and would rather not get my own answer wrong. What is the singlet-triplet gap of methylene, with both states relaxed, in kcal/mol? Keep it to yourself until June."
  study: ['report(spin_gap(molecule("CH2"), multiplicities=(1,3), relax=True), unit="kcal/mol")', 'report(spin_gap(molecule("CH2"), relax=True), unit="kcal/mol")', 'report(spin_gap(molecule("CH2"), multiplicities=(3,1), relax=True), unit="kcal/mol")']
- say: "The combustion mechanism we inherited has some thermo entries that look like typos. As a spot check, give me the entropy and heat capacity of ethane at 800 K. If those agree I'll stop worrying."
  study: ['report(entropy(molecule("ethane"), temperature=800)); report(heat_capacity(molecule("ethane"), temperature=800))']
- say: "Afternoon, Ben. Someone at the poster session claimed our boxes are too tight for anions, and it's been bugging me since. Try the energy of hydroxide at crmult 5, 6, 7 and 8, would you?"
  study: ['report(energy(molecule("hydroxide"), crmult=[5,6,7,8]))']
- say: "I'm making a slide on why nucleophiles attack where they do, and hand-drawn lobes look amateurish. Could you export the LUMO of acrolein as a cube file? Many thanks from the organic corridor."
  study: ['report(orbital_cube(molecule("acrolein"), orbital="LUMO"))']
- say: "Thanks for fixing the printer, by the way. On to science: I'd like the dipole of acetone in vacuum and in implicit water, side by side. We're trying to justify the scaled charges in our model."
  study: ['report(dipole(molecule("acetone"), solvent=["none","water"]))']
- say: "The safety office wants thermochemistry for everything in the store, and naturally the data sheet is blank. Please work out the enthalpy of formation of hydrazine in kJ/mol. Bureaucracy marches on."
  study: ['report(formation_enthalpy(molecule("hydrazine")), unit="kJ/mol")']
- say: "Hi Noor! I need starting coordinates for the docking next week and the ones from the database look bent out of shape. Optimise thiophene with PBE0 and send me the geometry. Lunch is on me."
  study: ['method(functional="PBE0"); report(relax(molecule("thiophene")))']
- say: "We're fitting a Morse potential in the second-year lab, and the handout data are from 1987. Could you calculate the energy of HCl at 1.1, 1.2, 1.3, 1.4 and 1.5 Å? They'll do the fit themselves, it builds character."
  study: ['report(energy(set_distance(molecule("HCl"), [1.1,1.2,1.3,1.4,1.5])))']
- say: "Our synthetic partner sent nothing but a string, as usual, and then stopped answering email. It's CC(=O)C#N. Could you get its HOMO-LUMO gap in eV so I have something to say on Wednesday?"
  study: ['report(gap(smiles("CC(=O)C#N")), unit="eV")']
- say: "How much energy to knock one electron off furan before the nuclei have time to move?"
  study: ['report(ionisation_energy(molecule("furan")))']
- say: "Does the OH radical want an extra electron, and how badly?"
  study: ['report(electron_affinity(molecule("OH")))']
- say: "How easily is the electron cloud of CS2 distorted by an electric field?"
  study: ['report(polarizability(molecule("CS2")))']
- say: "How lopsided is the charge distribution in fluoromethane, in debye?"
  study: ['report(dipole(molecule("fluoromethane")))']
- say: "What hill does ammonia have to climb to turn itself inside out like an umbrella?"
  study: ['report(inversion_barrier(molecule("ammonia")))']
- say: "How hard is it to twist one methyl of ethane past the other?"
  study: ['report(rotation_barrier(molecule("ethane")))']
- say: "How much more comfortable is urea in water than in the gas phase, energy-wise?"
  study: ['method(solvent="water"); report(solvation_energy(molecule("urea")))', 'report(solvation_energy(molecule("urea")))']
- say: "How much vibrational energy does methane still have at absolute zero?"
  study: ['report(zero_point_energy(molecule("methane")))']
- say: "What electronic energy would it take to tear ethylene completely into separate atoms?"
  study: ['report(atomization_energy(molecule("ethylene")))', 'report(atomization_energy(molecule("ethylene"), relax=True))']
- say: "How much heat do I get from burning propane in oxygen to CO2 and steam?"
  study: ['report(reaction_enthalpy(["propane","O2"], ["CO2","water"]))']
- say: "Will N2O4 fall apart into NO2 spontaneously at 350 K?"
  study: ['report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=350))']
- say: "How much heat does a mole of CO2 soak up per kelvin at constant pressure, around 600 K?"
  study: ['report(heat_capacity(molecule("CO2"), temperature=600))']
- say: "Let formaldehyde jiggle about at 500 K for 100 fs and show me what happens."
  study: ['report(molecular_dynamics(molecule("formaldehyde"), temperature=500, duration=100))']
- say: "How far apart do the two nuclei in F2 like to sit?"
  study: ['report(relax(molecule("F2")))']
- say: "How bent is ozone?"
  study: ['report(relax(molecule("ozone")))']
- say: "Which shapes does ethylene glycol adopt at room temperature, and in what proportions?"
  study: ['report(conformer_ranking(molecule("ethylene glycol")))']
- say: "What's the free-energy cost for isolated acetic acid to give up its proton?"
  study: ['report(gas_phase_acidity(molecule("acetic acid")))']
- say: "How much enthalpy is released when a bare H+ attaches to dimethyl ether?"
  study: ['report(proton_affinity(molecule("dimethyl ether")))']
- say: "How deep is the well for snapping hydrogen peroxide in two at the O-O bond, leaving zero-point motion out?"
  study: ['report(bond_dissociation_energy(molecule("hydrogen peroxide"), elements="O-O"))']
- say: "Where in space does the unpaired electron of the allyl radical live? I want a file I can view."
  study: ['report(density_cube(molecule("allyl radical"), spin_density=True))', 'report(orbital_cube(molecule("allyl radical")))']
- say: "How far apart are the frontier levels of butadiene?"
  study: ['report(gap(molecule("butadiene")))']
- say: "What would a bit of N2O gas look like in an FTIR?"
  study: ['report(ir_spectrum(molecule("N2O")))']
- say: "Which sits lower once both are optimised, acetaldehyde or vinyl alcohol?"
  study: ['report(lowest(energy(relax(molecule(["acetaldehyde","vinyl alcohol"])))))', 'report(ranked(energy(relax(molecule(["acetaldehyde","vinyl alcohol"])))))', 'report(energy(relax(molecule(["acetaldehyde","vinyl alcohol"]))))', 'report(reaction_energy(["acetaldehyde"], ["vinyl alcohol"], relax=True))']
- say: "Step the grid spacing for CO through 0.5, 0.4, 0.3 and 0.25 and stop once the energy changes by less than 2 mHa."
  study: ['report(converge(energy(molecule("CO"), hgrid=[0.5,0.4,0.3,0.25]), tolerance="2 mHa"))']
- say: "What do I pay for opening H2S from 90 to 100 to 110 degrees? Energy at each, please."
  study: ['report(energy(set_angle(molecule("H2S"), [90,100,110])))']
- say: "How much disorder is lost, in J/mol/K, when ethylene and H2 combine to ethane?"
  study: ['report(reaction_entropy(["ethylene","H2"], ["ethane"]), unit="J/mol/K")']
- say: "Where does the topmost filled level of pyrrole lie, according to PBE and to PBE0?"
  study: ['report(homo(molecule("pyrrole"), functional=["PBE","PBE0"]))']
- say: "How much heat is taken in or given out in making gaseous methanol from its elements in their standard states?"
  study: ['report(formation_enthalpy(molecule("methanol")))']
- say: "Put HF, HCl and HBr in order from least to most polar."
  study: ['report(ranked(dipole(molecule(["HF","HCl","HBr"]))))']
- say: "How strongly does each vibration of HCN absorb infrared light?"
  study: ['report(ir_intensities(molecule("HCN")))', 'report(ir_spectrum(molecule("HCN")))']
- say: "adiabatic IP NO, eV"
  study: ['report(ionisation_energy(molecule("NO"), relax=True), unit="eV")']
- say: "silane freqs BLYP"
  study: ['method(functional="BLYP"); report(frequencies(molecule("silane")))']
- say: "MD NH3 250 K 400 steps"
  study: ['report(molecular_dynamics(molecule("NH3"), temperature=250, steps=400))']
- say: "homo+lumo pyrazine"
  study: ['report(homo(molecule("pyrazine"))); report(lumo(molecule("pyrazine")))']
- say: "toluene Esolv mesitylene"
  study: ['method(solvent="mesitylene"); report(solvation_energy(molecule("toluene")))']
- say: "LiH scan 1.4/1.6/1.8 Å"
  study: ['report(energy(set_distance(molecule("LiH"), [1.4,1.6,1.8])))']
- say: "ZPE cyclopropane kJ/mol"
  study: ['report(zero_point_energy(molecule("cyclopropane")), unit="kJ/mol")']
- say: "N2 atomization: LDA vs PBE"
  study: ['report(atomization_energy(molecule("N2"), functional=["LDA","PBE"]))', 'report(atomization_energy(molecule("N2"), functional=["LDA","PBE"], relax=True))']
- say: "ΔH CO + H2O -> CO2 + H2"
  study: ['report(reaction_enthalpy(["CO","H2O"], ["CO2","H2"]))']
- say: "KS levels, ketene"
  study: ['report(orbital_energies(molecule("ketene")))']
- say: "OCS entropy 500K 2 bar"
  study: ['report(entropy(molecule("OCS"), temperature=500, pressure=2))']
- say: "ESP cube imidazole"
  study: ['report(potential_cube(molecule("imidazole")))']
- say: "ΔGf NH3 400 K"
  study: ['report(formation_gibbs_energy(molecule("NH3"), temperature=400))']
- say: ["Dipole moment of formamide, please.", "Now put it in water."]
  before: 'report(dipole(molecule("formamide")))'
  study: ['method(solvent="water"); report(dipole(molecule("formamide")))']
- say: ["Run MD on ethane at 300 K for 50 fs.", "Four times as long, please."]
  before: 'report(molecular_dynamics(molecule("ethane"), temperature=300, duration=50))'
  study: ['report(molecular_dynamics(molecule("ethane"), temperature=300, duration=200))']
- say: ["Ionisation energies of neon, argon and helium.", "Lose the helium."]
  before: 'report(ionisation_energy(molecule(["Ne","Ar","He"])))'
  study: ['report(ionisation_energy(molecule(["Ne","Ar"])))']
- say: ["Atomization energy of acetylene in eV.", "kcal/mol would suit me better."]
  before: 'report(atomization_energy(molecule("acetylene")), unit="eV")'
  study: ['report(atomization_energy(molecule("acetylene")), unit="kcal/mol")']
- say: ["HOMO-LUMO gap of naphthalene with PBE.", "Keep that and add BLYP for comparison."]
  before: 'method(functional="PBE"); report(gap(molecule("naphthalene")))'
  study: ['report(gap(molecule("naphthalene"), functional=["PBE","BLYP"]))']
- say: ["Energy of Cl2 at 1.9, 2.0 and 2.1 Å.", "Tack on points at 2.2 and 2.3."]
  before: 'report(energy(set_distance(molecule("Cl2"), [1.9,2.0,2.1])))'
  study: ['report(energy(set_distance(molecule("Cl2"), [1.9,2.0,2.1,2.2,2.3])))']
- say: ["Solvation energy of methylamine in water.", "Change the solvent to ethanol."]
  before: 'method(solvent="water"); report(solvation_energy(molecule("methylamine")))'
  study: ['method(solvent="ethanol"); report(solvation_energy(molecule("methylamine")))']
- say: ["Gibbs energy of SO3 at 400 K.", "Raise the temperature by 200 K."]
  before: 'report(gibbs_energy(molecule("SO3"), temperature=400))'
  study: ['report(gibbs_energy(molecule("SO3"), temperature=600))']
- say: ["Vibrational frequencies of ammonia.", "Replace all the hydrogens with deuterium."]
  before: 'report(frequencies(molecule("ammonia")))'
  study: ['report(frequencies(set_isotope(molecule("ammonia"), "D", every=True)))']
- say: ["What's the electron affinity of NO2?", "Let the geometry relax, I want the adiabatic one."]
  before: 'report(electron_affinity(molecule("NO2")))'
  study: ['report(electron_affinity(molecule("NO2"), relax=True))']
- say: ["Polarizability and dipole of chloroform.", "Only the first of those, on reflection."]
  before: 'report(polarizability(molecule("chloroform"))); report(dipole(molecule("chloroform")))'
  study: ['report(polarizability(molecule("chloroform")))']
- say: ["Energy of BF3 at hgrid 0.4.", "Again with the spacing 25% smaller."]
  before: 'method(hgrid=0.4); report(energy(molecule("BF3")))'
  study: ['method(hgrid=0.3); report(energy(molecule("BF3")))']
- say: ["Rotation barrier of methanol.", "Use 15 degree steps."]
  before: 'report(rotation_barrier(molecule("methanol")))'
  study: ['report(rotation_barrier(molecule("methanol"), angle_step=15))']
- say: ["Reaction energy of H2 + F2 -> 2 HF.", "Make that the enthalpy, at 500 K."]
  before: 'report(reaction_energy(["H2","F2"], ["HF"]))'
  study: ['report(reaction_enthalpy(["H2","F2"], ["HF"], temperature=500))']
- say: ["Proton affinity of water.", "Same thing for its sulfur analogue instead."]
  before: 'report(proton_affinity(molecule("water")))'
  study: ['report(proton_affinity(molecule("H2S")))']
- say: ["Binding energy of two methanes 3.8 Å apart, with D2.", "Take the dispersion correction off."]
  before: 'method(dispersion="d2"); report(binding_energy(dimer(molecule("methane"), distance=3.8)))'
  study: ['method(dispersion="none"); report(binding_energy(dimer(molecule("methane"), distance=3.8)))', 'report(binding_energy(dimer(molecule("methane"), distance=3.8)))']
- say: ["Simulate the IR spectrum of acetaldehyde.", "Sharper lines please, 10 cm-1 wide."]
  before: 'report(ir_spectrum(molecule("acetaldehyde")))'
  study: ['report(ir_spectrum(molecule("acetaldehyde"), line_width=10))']
- say: ["Write out the HOMO of aniline as a cube.", "I need the one just below it instead."]
  before: 'report(orbital_cube(molecule("aniline"), orbital="HOMO"))'
  study: ['report(orbital_cube(molecule("aniline"), orbital="HOMO-1"))']
- say: ["C-H bond dissociation energy of methane.", "Do ethane's C-H as well."]
  before: 'report(bond_dissociation_energy(molecule("methane"), elements="C-H"))'
  study: ['report(bond_dissociation_energy(molecule(["methane","ethane"]), elements="C-H"))']
- say: ["Dipoles of DMSO, acetone and nitromethane.", "Sort them, biggest first."]
  before: 'report(dipole(molecule(["DMSO","acetone","nitromethane"])))'
  study: ['report(ranked(dipole(molecule(["DMSO","acetone","nitromethane"])), descending=True))']
- say: ["Entropy of gaseous ethanol.", "Throw in the heat capacity while you're there."]
  before: 'report(entropy(molecule("ethanol")))'
  study: ['report(entropy(molecule("ethanol"))); report(heat_capacity(molecule("ethanol")))']
- say: ["Optimise hydroxylamine with LDA.", "My supervisor hates LDA. Switch to BLYP."]
  before: 'method(functional="LDA"); report(relax(molecule("hydroxylamine")))'
  study: ['method(functional="BLYP"); report(relax(molecule("hydroxylamine")))']
- say: ["Dynamics of one water molecule, 300 steps of 0.5 fs.", "Cut the time step in half, same number of steps."]
  before: 'report(molecular_dynamics(molecule("water"), steps=300, timestep=0.5))'
  study: ['report(molecular_dynamics(molecule("water"), steps=300, timestep=0.25))']
- say: ["LUMO of p-benzoquinone in ethanol.", "Back to the gas phase."]
  before: 'method(solvent="ethanol"); report(lumo(molecule("p-benzoquinone")))'
  study: ['report(lumo(molecule("p-benzoquinone")))', 'method(solvent="none"); report(lumo(molecule("p-benzoquinone")))']
- say: ["Gas-phase acidity of formic acid.", "Report it in kJ/mol and use PBE0."]
  before: 'report(gas_phase_acidity(molecule("formic acid")))'
  study: ['method(functional="PBE0"); report(gas_phase_acidity(molecule("formic acid")), unit="kJ/mol")']
- say: "Hi Kofi, the product came off the column as a yellow oil and I'm not sure what it is. Could you predict the 13C shifts of acetophenone?"
- say: "CCSD(T) atomization energy of ozone"
- say: "What colour is azulene? I need the wavelength of its first absorption."
- say: "Solvation energy of caffeine in acetonitrile, please."
- say: "Optimise glycine at B3LYP/6-31G*."
- say: "Which modes of CCl4 are Raman active, and how intense are they?"
- say: "Energy of neutral water as a doublet."
- say: "Can you run the dynamics at 350 K for a picosecond?"
- say: "Geometry of [Fe(H2O)6]2+, thanks."
- say: "Dipole of methanol in vacuum only, with the implicit water switched on."
- say: "What's the density of liquid ethanol at 25 °C?"
- say: "Reaction enthalpy for methane going to ammonia, nothing else on either side."
- say: "Stretch one of the bonds in propanol a bit and see."
- say: ["Gap of pyridine.", "Now dissolve it in DMSO."]
  before: 'report(gap(molecule("pyridine")))'
- say: "Entropy of CO2 at -50 K."
- say: "Compare the two functionals for me, I need it by Friday."
- say: ["Ionisation energy of benzene.", "Check it against MP2."]
  before: 'report(ionisation_energy(molecule("benzene")))'
- say: "How long does anthracene's fluorescence last?"
- say: "Good morning Ingrid, I hope the move went smoothly. For Thursday's lecture I want a slide showing that ozone is polar even though it has only one kind of atom, the students never believe me. Could you compute its dipole moment? No rush."
  study: ['report(dipole(molecule("ozone")))', 'report(dipole(relax(molecule("ozone"))))']
- say: "hey, so my advisor just walked past and asked about the thing I said I'd do last month, oops. can you optimize hydrogen peroxide with B3LYP and send me the geometry? I owe you a burrito"
  study: ['method(functional="B3LYP"); report(relax(molecule("hydrogen peroxide")))']
- say: "Dear colleague, excuse me for my English. I am doing the thesis about semiconductors in Oran and our computer is very old. I would like please the band structure of the germanium. Thank you in advance for your precious help."
  study: ['report(band_structure(crystal("Ge")))']
- say: "We need the reaction enthalpy of CO + H2O -> CO2 + H2 at 650 K, in kJ/mol. Background, if you care: the shift reactor has been running hot since the turnaround and the vendor insists it's our fault. Cheers, Dale"
  study: ['report(reaction_enthalpy(["CO","water"],["CO2","H2"],temperature=650),unit="kJ/mol")']
- say: "The referee report came back, and it is mostly friendly. The one thing they insist on is an adiabatic ionisation energy for ammonia, with PBE0, in eV. The rest is typos and a request to cite six of their papers."
  study: ['method(functional="PBE0"); report(ionisation_energy(molecule("ammonia"),relax=True),unit="eV")']
- say: "Hi Tomasz! The spectrometer is down again (third time this term), so the practical class has nothing to look at. Would you simulate an IR spectrum of formic acid for them? I'll do the handout myself."
  study: ['report(ir_spectrum(molecule("formic acid")))']
- say: "I was chatting with the photoemission people at lunch and realised I had no feel for the numbers at all. What is the work function of Al(111)? Whenever you get a moment is fine."
  study: ['report(work_function(surface(crystal("Al"),(1,1,1))))']
- say: "Sorry to bother you on a Friday. I've left the two waters in \"my dimer.xyz\", and I'd like their binding energy with the D3 correction, in kcal/mol. Have a lovely weekend, and say hi to the kids."
  study: ['method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")),unit="kcal/mol")']
- say: "Long story, but I have a bet with Priya from the office next door and the loser buys coffee for a month. Please calculate the inversion barrier of phosphine. She thinks it's tiny, I think she's wrong."
  study: ['report(inversion_barrier(molecule("phosphine")))']
- say: "Hello, I am new in the group, I started on Monday and Dr. Okafor told me to write to you. As first exercise I must obtain the lattice constant of diamond with LDA. I hope it is not a disturbance."
  study: ['method(functional="LDA"); report(lattice_constant(crystal("diamond")))']
- say: "Could you make me a cube file of the LUMO of acrolein? It's for the cover of my thesis, so it only has to look nice. My mother is already planning to frame it."
  study: ['report(orbital_cube(molecule("acrolein"),orbital="LUMO"))']
- say: "Afternoon all. Following on from yesterday's meeting, which ran far too long as usual, the one action on us is the vacancy formation energy in a 2x2x2 supercell of aluminium. Please get that going."
  study: ['report(vacancy_energy(supercell(crystal("Al"),(2,2,2))))']
- say: "I'm writing the intro to the chapter and I keep finding different values in different books, which is driving me up the wall. Let's just do it ourselves: proton affinity of methylamine, kJ/mol please. Thanks a million."
  study: ['report(proton_affinity(molecule("methylamine")),unit="kJ/mol")']
- say: "Greetings from the conference, where it has rained for four days. Someone at my poster asked about the rotation barrier around the C-O bond in methanol and I had no answer. Can you run it before my talk tomorrow?"
  study: ['report(rotation_barrier(molecule("methanol"),elements="C-O"))']
- say: "Hi Mei, thanks again for the dumplings! When you're back at your desk, would you get the solvation energy of acetamide in ethanol? The synthesis folks keep nagging me about it."
  study: ['method(solvent="ethanol"); report(solvation_energy(molecule("acetamide")))']
- say: "For the outreach day we'd like a little movie of a jiggling molecule, the school kids loved the one last year. Run molecular dynamics on methanol at 400 K for 200 fs. I'll handle the rendering."
  study: ['report(molecular_dynamics(molecule("methanol"),temperature=400,duration=200))']
- say: "Dear Professor Lindqvist, I apologise for the late reply, I was ill last week. As we discussed, may I ask for the adsorption energy of CO on the top site of Al(100), with a 2x2 cell and three layers? With kind regards, Farid"
  study: ['report(adsorption_energy(surface(crystal("Al"),(1,0,0),(2,2,3)),"CO",site="top"))']
- say: "ok so I've been staring at this problem set for 3 hrs and my roommate is no help. could u get the singlet-triplet gap of methylene? just wanna know if im even in the right ballpark"
  study: ['report(spin_gap(molecule("CH2")))', 'report(spin_gap(molecule("CH2"),multiplicities=(1,3)))', 'report(spin_gap(molecule("CH2"),relax=True))', 'report(spin_gap(molecule("CH2"),multiplicities=(3,1)))']
- say: "Our process simulator has a hole in its property database and the supplier takes weeks to answer tickets. Can you calculate the heat capacity of dimethyl ether at 300, 400 and 500 K? I'll fit the polynomial on my side."
  study: ['report(heat_capacity(molecule("dimethyl ether"),temperature=[300,400,500]))']
- say: "Before I burn the whole allocation like I did in March, I'd like to be careful for once. Converge the energy of CO over hgrid 0.5, 0.45, 0.4, 0.35 and 0.3 to within 1 mHa. Then I can sleep at night."
  study: ['report(converge(energy(molecule("CO"),hgrid=[0.5,0.45,0.4,0.35,0.3]),tolerance="1 mHa"))']
- say: "Ciao Luca, how was Sardinia? Here nothing changed, the printer is still broken. I would need the Mulliken charges of urea, when you have five minutes. A presto!"
  study: ['report(atomic_charges(molecule("urea")))']
- say: "The astrochemistry seminar yesterday was surprisingly good and it got me curious. Would you run a nudged elastic band from HCN to HNC with 7 images? It's purely for my own amusement."
  study: ['report(neb(molecule("HCN"),molecule("HNC"),images=7))']
- say: "I am retired now but still like to keep my hand in, and my old student said you would not mind. Would you kindly work out the harmonic frequencies of hydrogen sulfide? I measured them in 1974 and am curious how the machines do."
  study: ['report(frequencies(molecule("H2S")))']
- say: "Hi team, quick one for the grant report, which is due at midnight (of course). Surface energy of MgO(100) in J/m^2. I'll paste it straight into the table, so thanks in advance."
  study: ['report(surface_energy(surface(crystal("MgO"),(1,0,0))),unit="J/m^2")', 'report(surface_energy(crystal("MgO"),miller=(1,0,0)),unit="J/m^2")']
- say: "We're fitting a force field and the intern who was doing it has gone back to school. What's still missing is the polarizability of carbon disulfide. Could you take care of that? Much obliged."
  study: ['report(polarizability(molecule("CS2")))']
- say: "Hello! I tried building these by hand with my plastic model kit and gave up after the cat got involved. Please rank the conformers of 1-propanol, with their Boltzmann populations at 250 K."
  study: ['report(conformer_ranking(molecule("1-propanol"),temperature=250))']
- say: "Please calculate the gas-phase acidity of acetic acid in kcal/mol. I know it is in the tables, but my supervisor wants that all numbers in the paper come from the same source, and I do not want to discuss with him again."
  study: ['report(gas_phase_acidity(molecule("acetic acid")),unit="kcal/mol")']
- say: "Morning! Train's delayed so I'm typing this on my phone. Could you kick off the density of states of silicon carbide so it's there when I get in? Should be about an hour, knowing this line."
  study: ['report(density_of_states(crystal("SiC")))']
- say: "The safety review committee wants a number for everything, even things we never store on site. This week it is the enthalpy of formation of hydrazine, in kJ/mol. Would you oblige them?"
  study: ['report(formation_enthalpy(molecule("hydrazine")),unit="kJ/mol")']
- say: "Hi Sam, hope the baby is letting you sleep. I'm trying to explain halogen bonding to the med chem people and a picture would do it better than I can. Could you write out the electrostatic potential of chloromethane as a cube file?"
  study: ['report(potential_cube(molecule("chloromethane")))']
- say: "My friend in geophysics keeps teasing me that chemists never leave the surface of the planet. So, to prove a point: relax the cell of MgO under 30 GPa. I'll forward him whatever comes out."
  study: ['report(relax_cell(crystal("MgO"),external_pressure=30))']
- say: "Dear Sir or Madam, I am a teacher in a secondary school and one of my pupils has asked a question I could not answer. What is the bond angle in sulfur dioxide? We would be delighted to hear from you."
  study: ['report(relax(molecule("SO2")))']
- say: "I finally got the combustion model to compile, hooray. Now it wants inputs. First on the list is the O-H bond dissociation enthalpy of methanol, and I'd be grateful if you could supply it."
  study: ['report(bond_dissociation_enthalpy(molecule("methanol"),elements="O-H"))']
- say: "Thanks for the help last week, the figure went down really well. One more favour and then I'll leave you alone, promise: the electron affinity of the CN radical, in eV."
  study: ['report(electron_affinity(molecule("CN")),unit="eV")']
- say: "I inherited data/slab.xyz from a postdoc who left no notes whatsoever and now works for a bank. Can you tell me the forces on the atoms? I don't trust anything in that folder."
  study: ['report(forces(structure("data/slab.xyz")))']
- say: "Hallo Jens, I hope you had a nice holiday. For the exercise sheet number 4 I need still the zero-point energy of ethylene in kJ/mol. The other tasks I have already finished. Many greetings from Bochum"
  study: ['report(zero_point_energy(molecule("ethylene")),unit="kJ/mol")']
- say: "We had a lively argument at group meeting about doping and nobody had any data, as is traditional. Could you get the substitution energy of phosphorus in a 2x2x2 silicon supercell? That ought to settle it."
  study: ['report(substitution_energy(supercell(crystal("Si"),(2,2,2)),"P"))']
- say: "Hey, I'm putting together a tutorial on potential energy curves for the summer school. Could you scan the energy of HCl at bond lengths of 1.1, 1.2, 1.3, 1.4 and 1.5 angstrom? I'll make the plot pretty afterwards."
  study: ['report(energy(set_distance(molecule("HCl"),[1.1,1.2,1.3,1.4,1.5])))']
- say: "Our collaborator only ever sends SMILES, never names, and never says hello either. Today's offering is CC(=O)C#N. Would you get its HOMO-LUMO gap? Thanks for your patience with all this."
  study: ['report(gap(smiles("CC(=O)C#N")))']
- say: "So the plant manager read something about green ammonia on the plane and now it's my problem. Please give me the Gibbs energy of N2 + 3 H2 -> 2 NH3 at 700 K and 150 bar. One number will do, he won't read more."
  study: ['report(reaction_gibbs_energy(["N2","H2"],["NH3"],temperature=700,pressure=150))']
- say: "Good evening. I am sorry to write so late, here in Osaka it is already morning. Would it be possible to calculate the equation of state of sodium chloride crystal? Our beam time starts next week and I am a little nervous."
  study: ['report(equation_of_state(crystal("NaCl")))']
- say: "I've been marking exams all day and need to look at something that isn't wrong. Give me the entropy of nitrous oxide at 350 K, would you? Then I'm going home."
  study: ['report(entropy(molecule("N2O"),temperature=350))']
- say: "Hi! The radical chapter of my dissertation looks awfully bare without pictures. Could I get a spin density cube for the allyl radical? My committee loves colourful blobs."
  study: ['report(density_cube(molecule("allyl radical"),spin_density=True))']
- say: "As promised over dinner, here is my little request. I'd like the atomization energy of silane with BLYP, in eV. And do send me the name of that wine, I have forgotten it already."
  study: ['method(functional="BLYP"); report(atomization_energy(molecule("silane")),unit="eV")']
- say: "The bottle of D2O finally arrived after two months in customs. Before I open it I'd like to know what to expect, so please compute the vibrational frequencies of fully deuterated water. Ta!"
  study: ['report(frequencies(set_isotope(molecule("water"),"D",every=True)))']
- say: "I read the fragment paper on the bus and understood maybe half of it. I learn better from examples, so could you run a fragment analysis on \"my dimer.xyz\", by molecule? I'll come round with questions later."
  study: ['report(fragment_analysis(structure("my dimer.xyz"),by="molecule"))']
- say: "Hello again, it's me, the one who always asks for things at five to six. Binding energy of two stacked benzenes at 3.6, 3.8 and 4.0 angstrom, with D3, please. It can happily run overnight."
  study: ['method(dispersion="d3"); report(binding_energy(dimer("benzene",distance=[3.6,3.8,4.0])))']
- say: "Our LED people are convinced theory is useless and I would enjoy surprising them. Could you calculate the band gap of gallium phosphide? I know it will come out low, I'll warn them."
  study: ['report(band_gap(crystal("GaP")))']
- say: "Bonjour, I permit myself to contact you on the advice of Mme Garnier. In the frame of my internship I have to classify furan, pyrrole and thiophene by their HOMO energy, from the lowest. Could you do it? Cordially, Maëlle"
  study: ['report(ranked(homo(molecule(["furan","pyrrole","thiophene"]))))']
- say: "Just got out of a two-hour budget meeting, so forgive me if I'm blunt. I need the Gibbs energy of formation of carbonyl sulfide at room temperature, 298.15 K. Everything else can wait until Monday."
  study: ['report(formation_gibbs_energy(molecule("carbonyl sulfide"),temperature=298.15))']
- say: "hiya, my lab partner dropped the course so im doing the whole report alone lol. need the orbital energies of N2 for the MO diagram, in eV if thats ok. ur a lifesaver"
  study: ['report(orbital_energies(molecule("N2")),unit="eV")']
- say: "We are calibrating a gas sensor and the datasheet is frankly a work of fiction. Would you compute the IR intensities of methane for us? I can send a purchase order if your admin needs one."
  study: ['report(ir_intensities(molecule("methane")))']
- say: "Congratulations on the paper, I saw it this morning! While you're in a good mood: could you relax protonated formaldehyde for me? I only want to see what it looks like."
  study: ['report(relax(protonate(molecule("formaldehyde"))))']
- say: "I'm updating my thermochemistry notes, which still have transparencies in them, to my shame. Please compute the atomization enthalpy of acetylene at 298.15 K in kcal/mol. The students will thank you, eventually."
  study: ['report(atomization_enthalpy(molecule("acetylene"),temperature=298.15),unit="kcal/mol")']
- say: "Dear Anjali, hope you are doing well and the monsoon is not troubling. Kindly optimise acetonitrile and then provide its dipole moment and polarizability. The same is required for my synopsis submission. Regards, Venkat"
  study: ['m=relax(molecule("acetonitrile")); report(dipole(m)); report(polarizability(m))', 'm=relax(molecule("acetonitrile")); report(m); report(dipole(m)); report(polarizability(m))']
- say: "How much energy does it take to knock one electron out of argon?"
  study: ['report(ionisation_energy(molecule("Ar")))']
- say: "If a chlorine atom captures a free electron, how much energy comes out?"
  study: ['report(electron_affinity(molecule("Cl")))']
- say: "How lopsided is the charge in fluoromethane overall? I want it in debye."
  study: ['report(dipole(molecule("fluoromethane")))', 'report(dipole(relax(molecule("fluoromethane"))))']
- say: "How easily does an electric field distort the electron cloud of krypton?"
  study: ['report(polarizability(molecule("Kr")))']
- say: "How far apart do the two nuclei sit in F2 when it's at rest?"
  study: ['report(relax(molecule("F2")))']
- say: "I want to know how hard diamond resists being squeezed from all sides."
  study: ['report(equation_of_state(crystal("diamond")))', 'report(pick(equation_of_state(crystal("diamond")),"bulk modulus"))']
- say: "What edge length does the cubic cell of LiF want to have?"
  study: ['report(lattice_constant(crystal("LiF")))', 'report(relax_cell(crystal("LiF")))']
- say: "How much heat do I get from burning a mole of ethane to CO2 and steam?"
  study: ['report(reaction_enthalpy(["ethane","O2"],["CO2","water"]))']
- say: "Is N2O4 falling apart into NO2 spontaneous at 350 K?"
  study: ['report(reaction_gibbs_energy(["N2O4"],["NO2"],temperature=350))']
- say: "By how much does the disorder change when ethylene and H2 combine into ethane?"
  study: ['report(reaction_entropy(["ethylene","H2"],["ethane"]))']
- say: "what does it cost to flip ammonia inside out like an umbrella"
  study: ['report(inversion_barrier(molecule("ammonia")))']
- say: "How high is the hill that one methyl of ethane has to get over to spin against the other?"
  study: ['report(rotation_barrier(molecule("ethane")))']
- say: "Energy needed to tear methane completely into five separate atoms?"
  study: ['report(atomization_energy(molecule("methane")))', 'report(atomization_energy(molecule("methane"),relax=True))']
- say: "Even at absolute zero formaldehyde keeps vibrating. How much energy is in that motion?"
  study: ['report(zero_point_energy(molecule("formaldehyde")))']
- say: "At which wavenumbers does CO2 absorb, and how strongly?"
  study: ['report(ir_intensities(molecule("CO2")))', 'report(ir_spectrum(molecule("CO2")))']
- say: "How many joules to warm one mole of propane gas by one kelvin at constant pressure, around 320 K?"
  study: ['report(heat_capacity(molecule("propane"),temperature=320))', 'report(heat_capacity(molecule("propane"),temperature=320),unit="J/mol/K")']
- say: "How much is methanol stabilised when you take it from vacuum into water?"
  study: ['method(solvent="water"); report(solvation_energy(molecule("methanol")))', 'report(solvation_energy(molecule("methanol")))']
- say: "What's the minimum energy for an electron to escape through the (100) face of sodium?"
  study: ['report(work_function(surface(crystal("Na"),(1,0,0))))']
- say: "Cost per unit area of making a fresh (110) face on aluminium, please."
  study: ['report(surface_energy(surface(crystal("Al"),(1,1,0))))', 'report(surface_energy(crystal("Al"),miller=(1,1,0)))']
- say: "How strongly does a water molecule stick on the top site of Al(100)? Take a 2x2 slab, two layers thick."
  study: ['report(adsorption_energy(surface(crystal("Al"),(1,0,0),(2,2,2)),"water",site="top"))']
- say: "What is the energetic price of leaving one lattice site empty in a 3x3x3 cell of lithium?"
  study: ['report(vacancy_energy(supercell(crystal("Li"),(3,3,3))))']
- say: "How unfavourable is it to swap one atom of the silicon crystal for a carbon?"
  study: ['report(substitution_energy(crystal("Si"),"C"))']
- say: "How far above the top of the valence band does the conduction band begin in AlP?"
  study: ['report(band_gap(crystal("AlP")))']
- say: "Show me how the electron energies of copper vary along the high-symmetry lines of the Brillouin zone."
  study: ['report(band_structure(crystal("Cu")))']
- say: "I'd like a plot of how many electronic states there are at each energy in bulk aluminium."
  study: ['report(density_of_states(crystal("Al")))']
- say: "Which atoms in formamide carry excess electrons and which are short, and by how much?"
  study: ['report(atomic_charges(molecule("formamide")))']
- say: "How much heat is released when gaseous pyridine grabs an H+?"
  study: ['report(proton_affinity(molecule("pyridine")))']
- say: "Free energy for HCN to give up its proton with no solvent around?"
  study: ['report(gas_phase_acidity(molecule("HCN")))']
- say: "How deep is the well for snapping ethane into two methyls? Electronic only, everything relaxed."
  study: ['report(bond_dissociation_energy(molecule("ethane"),elements="C-C"))', 'report(reaction_energy(["ethane"],["CH3"],relax=True))']
- say: "How much heat is absorbed when nitric oxide is made from its elements in their standard states?"
  study: ['report(formation_enthalpy(molecule("NO")))']
- say: "How far does O2 with all spins paired lie above the one with two parallel spins?"
  study: ['report(spin_gap(molecule("O2")))', 'report(spin_gap(molecule("O2"),multiplicities=(3,1)))']
- say: "Where is the highest filled level of thiophene?"
  study: ['report(homo(molecule("thiophene")))']
- say: "I need energy of first orbital without electrons in acetone molecule"
  study: ['report(lumo(molecule("acetone")))']
- say: "How wide is the spacing between the last filled and the first empty level of butadiene?"
  study: ['report(gap(molecule("butadiene")))']
- say: "Give me a 3D grid file showing where the electrons are in benzene."
  study: ['report(density_cube(molecule("benzene")))']
- say: "How hard is each atom in water.xyz being pushed or pulled?"
  study: ['report(forces(structure("water.xyz")))']
- say: "How tightly do the two molecules in \"my dimer.xyz\" hold on to each other?"
  study: ['report(binding_energy(structure("my dimer.xyz")))']
- say: "Which shapes does butane adopt, and in what proportions at room temperature?"
  study: ['report(conformer_ranking(molecule("butane")))']
- say: "Let ammonia shake around at 500 K for 100 femtoseconds and record what the atoms do."
  study: ['report(molecular_dynamics(molecule("ammonia"),temperature=500,duration=100))']
- say: "Of HF, HCl and HBr, which one is the most polar?"
  study: ['report(highest(dipole(molecule(["HF","HCl","HBr"]))))', 'report(dipole(molecule(["HF","HCl","HBr"])))', 'report(ranked(dipole(molecule(["HF","HCl","HBr"])),descending=True))']
- say: "Is ClF3 flat or pyramidal once it settles down?"
  study: ['report(relax(molecule("ClF3")))']
- say: "Where would the molecule in water.xyz balance, weighting each atom by its mass? Don't run anything."
  study: ['report(measure(structure("water.xyz"),measures="centre_of_mass"))']
- say: "Does any net charge leak from one water to the other in \"my dimer.xyz\"? How much does each end up with?"
  study: ['report(fragment_charges(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"),by="molecule"))']
- say: "How high is the pass between HNC and HCN, starting from HNC, along the easiest route?"
  study: ['report(neb(molecule("HNC"),molecule("HCN")))']
- say: "Once both are optimised, which sits lower in energy, acetaldehyde or oxirane?"
  study: ['report(lowest(energy(relax(molecule(["acetaldehyde","oxirane"])))))', 'report(ranked(energy(relax(molecule(["acetaldehyde","oxirane"])))))', 'report(energy(relax(molecule(["acetaldehyde","oxirane"]))))', 'report(reaction_energy(["acetaldehyde"],["oxirane"],relax=True))']
- say: "neon atom energy, LDA"
  study: ['method(functional="LDA"); report(energy(molecule("Ne")))']
- say: "BF3 freqs pls"
  study: ['report(frequencies(molecule("BF3")))']
- say: "GaAs bandgap 6x6x6 kpts"
  study: ['method(kpoints=(6,6,6)); report(band_gap(crystal("GaAs")))']
- say: "opt cyclopropane pbe0"
  study: ['method(functional="PBE0"); report(relax(molecule("cyclopropane")))']
- say: "diople nitromethane"
  study: ['report(dipole(molecule("nitromethane")))']
- say: "G of CO2, 800 K, 10 bar"
  study: ['report(gibbs_energy(molecule("CO2"),temperature=800,pressure=10))']
- say: "enthalpy NH3 600K"
  study: ['report(enthalpy(molecule("NH3"),temperature=600))']
- say: "bond orders \"my dimer.xyz\""
  study: ['report(bond_orders(structure("my dimer.xyz")))']
- say: "fragment purities, my dimer.xyz"
  study: ['report(fragment_purity(structure("my dimer.xyz")))']
- say: "\"my dimer.xyz\": interactions of fragment 1"
  study: ['report(fragment_interactions(structure("my dimer.xyz"),target=1))']
- say: "H2S energy at angles 85 90 95 100"
  study: ['report(energy(set_angle(molecule("H2S"),[85,90,95,100])))']
- say: "H2O2 E vs dihedral 0/60/120/180, rigid"
  study: ['report(energy(set_dihedral(molecule("H2O2"),[0,60,120,180])))']
- say: "Ge crystal, strain -2 0 +2 %, energies"
  study: ['report(energy(strained(crystal("Ge"),strain=[-2,0,2])))']
- say: "birch murnaghan Al a=3.9,4.0,4.1,4.2"
  study: ['report(birch_murnaghan(energy(crystal("Al",a=[3.9,4.0,4.1,4.2]))))', 'report(equation_of_state(crystal("Al"),lattice_constants=[3.9,4.0,4.1,4.2]))', 'report(birch_murnaghan(energy(set_lattice_constant(crystal("Al"),[3.9,4.0,4.1,4.2]))))']
- say: "deprotonated phenol homo"
  study: ['report(homo(deprotonate(molecule("phenol"))))']
- say: "relax water.xyz, O frozen"
  study: ['report(relax(fix_atoms(structure("water.xyz"),element="O")))']
- say: "atomization free energy Cl2 1500 K"
  study: ['report(atomization_gibbs_energy(molecule("Cl2"),temperature=1500))']
- say: "CO scan 1.05 1.10 1.15 1.20 1.25 A, find min"
  study: ['report(equilibrium_distance(energy(set_distance(molecule("CO"),[1.05,1.10,1.15,1.20,1.25]))))']
- say: "energy profile CO -> formaldehyde -> methanol, ref H2"
  study: ['report(energy_profile(["CO","formaldehyde","methanol"],references=["H2"]))']
- say: "ethane minus one H, energy"
  study: ['report(energy(remove_atom(molecule("ethane"),element="H")))']
- say: "add H atom to acetylene, relax"
  study: ['report(relax(add_atom(molecule("acetylene"),"H")))']
- say: "benzene, swap one H for F, dipole"
  study: ['report(dipole(substitute(molecule("benzene"),"F",element="H")))']
- say: "Li IE minus 5.392 eV"
  study: ['report(ionisation_energy(molecule("Li"))-quantity(5.392,"eV"))']
- say: "dipoles over 1 D only: CO, NH3, HCN, CH4"
  study: ['report(within(dipole(molecule(["CO","NH3","HCN","CH4"])),above="1 Debye"))']
- say: "2 smallest gaps of ethylene, benzene, furan, ozone"
  study: ['report(best(gap(molecule(["ethylene","benzene","furan","ozone"])),count=2))']
- say: "Al 2x2x1 w/ one vacancy, total energy"
  study: ['report(energy(vacancy(supercell(crystal("Al"),(2,2,1)))))']
- say: "split CH3Cl at C-Cl, radical energies"
  study: ['report(energy(break_bond(molecule("CH3Cl"),elements="C-Cl")))']
- say: "dE H2 + F2 -> 2HF kcal/mol asap"
  study: ['report(reaction_energy(["H2","F2"],["HF"]),unit="kcal/mol")']
- say: "energy, CO on Al(111) 2x2x3 top site"
  study: ['report(energy(add_adsorbate(surface(crystal("Al"),(1,1,1),(2,2,3)),"CO",site="top")))']
- say: "single pt ketene: energy+dipole"
  study: ['report(single_point(molecule("ketene"),properties=("energy","dipole")))', 'report(energy(molecule("ketene"))); report(dipole(molecule("ketene")))']
- say: ["Dipole moment of carbon monoxide, please.", "Hm, that's further from experiment than I hoped. Try B3LYP."]
  before: 'report(dipole(molecule("CO")))'
  study: ['method(functional="B3LYP"); report(dipole(molecule("CO")))']
- say: ["atomization energy of N2", "I can't think in those units, sorry. kcal/mol?"]
  before: 'report(atomization_energy(molecule("N2")))'
  study: ['report(atomization_energy(molecule("N2")),unit="kcal/mol")']
- say: ["What's the band gap of silicon?", "Low, as everyone warned me. Put diamond next to it so I can see the trend."]
  before: 'report(band_gap(crystal("Si")))'
  study: ['report(band_gap(crystal(["Si","diamond"])))']
- say: ["Ionisation energy of water", "Oh, that's the vertical one. I was after the adiabatic."]
  before: 'report(ionisation_energy(molecule("water")))'
  study: ['report(ionisation_energy(molecule("water"),relax=True))']
- say: ["Could you get the entropy of methane?", "Matches the textbook nicely! Our line runs at 450 K though, so redo it there."]
  before: 'report(entropy(molecule("methane")))'
  study: ['report(entropy(molecule("methane"),temperature=450))']
- say: ["binding energy for \"my dimer.xyz\"", "seems a bit weak tbh. switch on d3"]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: ['method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))']
- say: ["HOMO of pyridine", "Great, thanks. I'll want the LUMO as well."]
  before: 'report(homo(molecule("pyridine")))'
  study: ['report(homo(molecule("pyridine"))); report(lumo(molecule("pyridine")))']
- say: ["Frequencies of ethanol.", "Argh, my mistake, those don't match my notes because I meant methanol."]
  before: 'report(frequencies(molecule("ethanol")))'
  study: ['report(frequencies(molecule("methanol")))']
- say: ["Work function of Al(100), please", "Plausible. And if we take the (110) face instead?"]
  before: 'report(work_function(surface(crystal("Al"),(1,0,0))))'
  study: ['report(work_function(surface(crystal("Al"),(1,1,0))))']
- say: ["Total energy of HF with hgrid 0.45", "I doubt that's converged. Go down to 0.3."]
  before: 'method(hgrid=0.45); report(energy(molecule("HF")))'
  study: ['method(hgrid=0.3); report(energy(molecule("HF")))']
- say: ["Solvation energy of acetone in water", "Thank you, is very clear. Now please the same but the solvent is mesitylene."]
  before: 'method(solvent="water"); report(solvation_energy(molecule("acetone")))'
  study: ['method(solvent="mesitylene"); report(solvation_energy(molecule("acetone")))']
- say: ["dipole of formamide", "Wait, was that on an unoptimised structure? Relax it first."]
  before: 'report(dipole(molecule("formamide")))'
  study: ['report(dipole(relax(molecule("formamide"))))']
- say: ["Lattice constant of aluminium", "A touch large to my eye. What does LDA say?"]
  before: 'report(lattice_constant(crystal("Al")))'
  study: ['method(functional="LDA"); report(lattice_constant(crystal("Al")))']
- say: ["MD of water at 300 K, 100 steps", "Well that was dull, hardly anything moved. Heat it to 900 K."]
  before: 'report(molecular_dynamics(molecule("water"),temperature=300,steps=100))'
  study: ['report(molecular_dynamics(molecule("water"),temperature=900,steps=100))']
- say: ["Reaction enthalpy for ethylene + water -> ethanol", "Exothermic, good. But what I really need to decide on is the Gibbs energy, so give me that instead."]
  before: 'report(reaction_enthalpy(["ethylene","water"],["ethanol"]))'
  study: ['report(reaction_gibbs_energy(["ethylene","water"],["ethanol"]))']
- say: ["Cube file of the HOMO of ethylene", "Gorgeous. Now the LUMO in its place."]
  before: 'report(orbital_cube(molecule("ethylene"),orbital="HOMO"))'
  study: ['report(orbital_cube(molecule("ethylene"),orbital="LUMO"))']
- say: ["Gaps of benzene, pyridine and pyrazine", "The middle one just clutters the plot. Drop pyridine."]
  before: 'report(gap(molecule(["benzene","pyridine","pyrazine"])))'
  study: ['report(gap(molecule(["benzene","pyrazine"])))']
- say: ["Energy of H2 at 0.6, 0.7 and 0.8 angstrom", "Three points make a sad curve. Add 0.9 and 1.0."]
  before: 'report(energy(set_distance(molecule("H2"),[0.6,0.7,0.8])))'
  study: ['report(energy(set_distance(molecule("H2"),[0.6,0.7,0.8,0.9,1.0])))']
- say: ["Vacancy formation energy in aluminium", "That cell is tiny, the hole must be seeing its own images. Use a 2x2x2 supercell."]
  before: 'report(vacancy_energy(crystal("Al")))'
  study: ['report(vacancy_energy(supercell(crystal("Al"),(2,2,2))))']
- say: ["IR spectrum of acetaldehyde", "The peaks all run together. Can you make the line width 10 cm-1?"]
  before: 'report(ir_spectrum(molecule("acetaldehyde")))'
  study: ['report(ir_spectrum(molecule("acetaldehyde"),line_width=10))']
- say: ["proton affinity ammonia", "nice, spot on. how does phosphine compare"]
  before: 'report(proton_affinity(molecule("ammonia")))'
  study: ['report(proton_affinity(molecule(["ammonia","phosphine"])))', 'report(proton_affinity(molecule("phosphine")))']
- say: ["Optimise O2.", "As expected. Now I'm curious about the cation, do that one instead."]
  before: 'report(relax(molecule("O2")))'
  study: ['report(relax(molecule("O2",charge=1)))', 'report(relax(set_state(molecule("O2"),charge=1)))']
- say: ["Adsorption energy of H on a 2x2 Al(100) slab of 4 layers, top site", "Weaker than I'd have guessed. Move it to the bridge site."]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0),(2,2,4)),"H",site="top"))'
  study: ['report(adsorption_energy(surface(crystal("Al"),(1,0,0),(2,2,4)),"H",site="bridge"))']
- say: ["Rotation barrier of ethane", "Fine, but the homework assumes a rigid rotation, so no relaxing please."]
  before: 'report(rotation_barrier(molecule("ethane")))'
  study: ['report(rotation_barrier(molecule("ethane"),relax=False))']
- say: ["Dipoles of H2S, water, ammonia and HCl", "All sensible. Could you sort them, biggest first?"]
  before: 'report(dipole(molecule(["H2S","water","ammonia","HCl"])))'
  study: ['report(ranked(dipole(molecule(["H2S","water","ammonia","HCl"])),descending=True))']
- say: ["Density of states of MgO", "Too spiky for a slide. Broaden it by 0.3 eV."]
  before: 'report(density_of_states(crystal("MgO")))'
  study: ['report(density_of_states(crystal("MgO"),broadening=0.3))']
- say: ["Vibrational frequency of HCl", "Good, that's the band we see. What happens when the H is a deuterium?"]
  before: 'report(frequencies(molecule("HCl")))'
  study: ['report(frequencies(set_isotope(molecule("HCl"),"D")))', 'report(frequencies(set_isotope(molecule("HCl"),"D",every=True)))']
- say: ["Surface energy of Al(111) with 4 layers", "My boss thinks that's too thin. Seven layers then."]
  before: 'report(surface_energy(surface(crystal("Al"),(1,1,1),layers=4)))'
  study: ['report(surface_energy(surface(crystal("Al"),(1,1,1),layers=7)))']
- say: ["Electron affinity of fluorine atom with PBE0", "Not bad at all. Same treatment for the oxygen atom rather than F."]
  before: 'method(functional="PBE0"); report(electron_affinity(molecule("F")))'
  study: ['method(functional="PBE0"); report(electron_affinity(molecule("O")))']
- say: ["Relax the cell of NaCl", "OK that's our ambient reference. Now squeeze it, 5 GPa."]
  before: 'report(relax_cell(crystal("NaCl")))'
  study: ['report(relax_cell(crystal("NaCl"),external_pressure=5))']
- say: ["Gibbs energy of reaction for CO + 2 H2 -> methanol at 520 K", "Uphill, ouch. Nobody runs it at 1 bar of course; make it 80 bar."]
  before: 'report(reaction_gibbs_energy(["CO","H2"],["methanol"],temperature=520))'
  study: ['report(reaction_gibbs_energy(["CO","H2"],["methanol"],temperature=520,pressure=80))']
- say: ["HOMO-LUMO gap of urea in water", "Interesting. To see what the solvent was doing, take it away again."]
  before: 'method(solvent="water"); report(gap(molecule("urea")))'
  study: ['report(gap(molecule("urea")))', 'method(solvent="none"); report(gap(molecule("urea")))']
- say: ["C-H bond dissociation energy of methane", "That's higher than the table in my book. Ah, the book lists enthalpies. Give me that version."]
  before: 'report(bond_dissociation_energy(molecule("methane"),elements="C-H"))'
  study: ['report(bond_dissociation_enthalpy(molecule("methane"),elements="C-H"))']
- say: ["NEB from HCN to HNC", "the path looks jagged, use 9 imgaes"]
  before: 'report(neb(molecule("HCN"),molecule("HNC")))'
  study: ['report(neb(molecule("HCN"),molecule("HNC"),images=9))']
- say: ["Energy of bulk copper with 4x4x4 k-points", "For a metal I am not trusting this. Please increase to 10x10x10."]
  before: 'method(kpoints=(4,4,4)); report(energy(crystal("Cu")))'
  study: ['method(kpoints=(10,10,10)); report(energy(crystal("Cu")))']
- say: ["Polarizability of water", "Slightly under what I expected; maybe the box clips the tails. Set crmult to 8."]
  before: 'report(polarizability(molecule("water")))'
  study: ['method(crmult=8); report(polarizability(molecule("water")))']
- say: ["Rank the conformers of ethylene glycol", "Lovely. Our jet is much colder than that, so what are the populations at 100 K?"]
  before: 'report(conformer_ranking(molecule("ethylene glycol")))'
  study: ['report(conformer_ranking(molecule("ethylene glycol"),temperature=100))']
- say: ["Forces on water.xyz", "Yikes, those aren't zero. Forget the forces and just optimise it."]
  before: 'report(forces(structure("water.xyz")))'
  study: ['report(relax(structure("water.xyz")))']
- say: ["Heat capacity of CO2 at 300 K", "Checks out against the handbook. Extend the table with 600 and 900 K."]
  before: 'report(heat_capacity(molecule("CO2"),temperature=300))'
  study: ['report(heat_capacity(molecule("CO2"),temperature=[300,600,900]))']
- say: ["Band gap of germanium", "Huh. Does it change if the lattice is compressed by 2%?"]
  before: 'report(band_gap(crystal("Ge")))'
  study: ['report(band_gap(strained(crystal("Ge"),strain=-2)))', 'report(band_gap(strained(crystal("Ge"),strain=[0,-2])))']
- say: ["Energy of CH2 as a triplet", "Got it, written down. Singlet next."]
  before: 'report(energy(molecule("CH2",multiplicity=3)))'
  study: ['report(energy(molecule("CH2",multiplicity=1)))', 'report(energy(molecule("CH2",multiplicity=[3,1])))']
- say: ["Inversion barrier of NH3 in kcal/mol", "Thanks! The spectroscopists will moan unless it's in wavenumbers, though."]
  before: 'report(inversion_barrier(molecule("NH3")),unit="kcal/mol")'
  study: ['report(inversion_barrier(molecule("NH3")),unit="cm-1")']
- say: ["Equation of state for silicon", "More output than I bargained for. Only the bulk modulus, please."]
  before: 'report(equation_of_state(crystal("Si")))'
  study: ['report(pick(equation_of_state(crystal("Si")),"bulk modulus"))']
- say: ["Mulliken charges of acetic acid", "Makes sense. Now pull off the acidic proton and show me them again."]
  before: 'report(atomic_charges(molecule("acetic acid")))'
  study: ['report(atomic_charges(deprotonate(molecule("acetic acid"))))']
- say: ["Relax data/slab.xyz", "Hmm, the whole oxide shifted. Keep the Mg atoms fixed this time."]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: ['report(relax(fix_atoms(structure("data/slab.xyz"),element="Mg")))']
- say: ["Optimize hydroxylamine", "Looks right, but is it a true minimum? Get the frequencies too."]
  before: 'report(relax(molecule("hydroxylamine")))'
  study: ['m=relax(molecule("hydroxylamine")); report(m); report(frequencies(m))', 'report(relax(molecule("hydroxylamine"))); report(frequencies(molecule("hydroxylamine")))', 'report(frequencies(molecule("hydroxylamine")))']
- say: ["Binding energy of a methane dimer at 4.0 angstrom with D2", "Barely bound, fair enough. Bring them in to 3.7 and leave the rest alone."]
  before: 'method(dispersion="d2"); report(binding_energy(dimer("methane",distance=4.0)))'
  study: ['method(dispersion="d2"); report(binding_energy(dimer("methane",distance=3.7)))']
- say: ["Enthalpy of formation of ammonia", "I wonder how much of that error is the functional. Show PBE and BLYP side by side."]
  before: 'report(formation_enthalpy(molecule("ammonia")))'
  study: ['method(functional=["PBE","BLYP"]); report(formation_enthalpy(molecule("ammonia")))']
- say: ["Energies of the 3 lowest conformers of pentane", "Very close together, aren't they. Relax each before taking the energy."]
  before: 'report(energy(conformers(molecule("pentane"),count=3)))'
  study: ['report(energy(relax(conformers(molecule("pentane"),count=3))))']
- say: ["Zero point energy of SiH4", "ok good. our older runs used the krack pseudopotentials, redo with those so they match"]
  before: 'report(zero_point_energy(molecule("SiH4")))'
  study: ['method(pseudopotential="krack"); report(zero_point_energy(molecule("SiH4")))']
- say: "Hi Noor, the new laser is finally aligned and we're all very excited. Could you compute the Raman spectrum of formic acid so we know where to look?"
- say: "Band gap of silicon with PBE0, please."
- say: "solvation energy of acetone in methanol"
- say: "I'd like the phonon band structure of diamond."
- say: "Could you get the dipole moment of water at the CCSD(T) level? It's only three atoms after all."
- say: "Optimise formaldehyde with B3LYP/6-31G*."
- say: "What is the optical gap of butadiene, I mean its first singlet excitation?"
- say: "Heat capacity of liquid ethanol at 300 K"
- say: "13C shifts of acetone pls"
- say: "Dear colleague, thank you for the kind welcome last week. Please calculate the ionisation energy in eV, I need it for Friday."
- say: "Lattice constant of bcc iron"
- say: "Relax [Fe(H2O)6]2+ and give me the Fe-O distance."
- say: "Energy of neutral water as a doublet."
- say: "What's the adsorption energy on Al(111)?"
- say: "Gibbs energy of ammonia at -50 K"
- say: "Run the methane frequencies in Gaussian, would you?"
- say: "HOMO of benzene in the gas phase, in ethanol solvent."
- say: "Dope silicon and tell me the substitution energy."
- say: "At what wavelength does naphthalene fluoresce?"
- say: "Work function of nickel (111), thanks"
- say: "Reaction enthalpy for methane -> CO2, with nothing else on either side."
- say: "Stretch the bond in N2 to the length we talked about and give me the energy."
- say: "GW ionisation energy of ethylene"
- say: "We're sizing a condenser and the handbook has walked off again. What is the boiling point of propanol?"
- say: "Atomization energy of CO2 with M06-2X"
- say: "Please, I need the pKa of acetic acid in the water solution."
- say: "Anharmonic frequencies of H2S"
- say: "Optimise methanol but keep every atom exactly where it is."
- say: "Bulk modulus of MgO using B3LYP. The PBE one was too soft for the referee."
- say: "Thermal conductivity of silicon at 300 K?"
- say: "Run MD on a box of liquid water at 300 K for 500 fs."
- say: "Compare the dipole of ammonia with the other one."
- say: "Density of states of GaAs including spin-orbit coupling"
- say: "hey can u get the gap of pyrrole in DMSO, thats what we ran the expt in"
- say: "Hyperpolarizability of urea, for the frequency doubling project."
- say: "Find the transition state starting from acetaldehyde."
- say: ["Dipole of hydrogen fluoride", "Close, but not close enough. Do it with MP2."]
- say: ["Solvation energy of phenol in water", "Good. Now in chloroform, since that's our extraction solvent."]
- say: ["Lattice constant of LiF", "A bit off. Try HSE06 instead."]
- say: ["Entropy of ethane", "Right, thanks. Now at a different temperature."]
- say: "Morning! We had an argument at group meeting about how polar formamide really is, and nobody could find the paper. Could you optimise it with B3LYP and send me the dipole moment at that geometry? No rush, I'm teaching until noon."
  study: 'method(functional="B3LYP"); report(dipole(relax(molecule("formamide"))))'
- say: "I'm putting together a problem sheet on Haber-Bosch, and the students always assume room conditions, so I'd like something closer to a real plant. What's the Gibbs energy change for N2 + 3 H2 -> 2 NH3 at 700 K and 150 bar? kJ/mol please, since that's what their textbook uses."
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=150), unit="kJ/mol")'
- say: "Our FTIR has been down since Tuesday and the engineer won't come until next week. In the meantime I'd love to know what to expect from the gas cell, so could you simulate the infrared spectrum of acetonitrile? Make the lines 15 cm-1 wide so it looks a bit like ours."
  study: 'report(ir_spectrum(molecule("acetonitrile"), line_width=15))'
- say: "Referee 2 is at it again. He doesn't object to the frequencies, but says we never showed that the grid was fine enough. Take carbon monoxide, go through hgrid 0.5, 0.45, 0.4, 0.35 and 0.3, and stop when the total energy has settled to within 0.5 mHa. That should keep him quiet."
  study: 'report(converge(energy(molecule("CO"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="0.5 mHa"))'
- say: "Priya left me a pair of waters in \"my dimer.xyz\" before she went off to her postdoc. She spent ages on that geometry, so please leave the atoms where they are. All I need is the binding energy between the two, with PBE and the D3 correction, in kcal/mol."
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: "We've been seeing a lot of radical chemistry in the peroxide runs, more than I'd have guessed at these temperatures. Before I blame the iron in the tubing, can you work out the O-O bond dissociation enthalpy of hydrogen peroxide? I want to set it beside the handbook figure, which is in kJ/mol, so use that."
  study: ['report(bond_dissociation_enthalpy(molecule("hydrogen peroxide"), elements="O-O"), unit="kJ/mol")']
- say: "For Thursday's lecture I want a picture of why nucleophiles go for the carbonyl carbon. The cartoons in the book are dreadful. Would you write me a cube file of the LUMO of acetone? I'll do the rendering myself in VMD."
  study: 'report(orbital_cube(molecule("acetone"), orbital="LUMO"))'
- say: "The mass spec people down the corridor are choosing a reagent gas and asked me for help, and I foolishly said yes. Could you get the proton affinities of ammonia, methylamine and dimethylamine, and put them in order with the highest first? One node for two hours ought to be plenty."
  study: 'report(ranked(proton_affinity(molecule(["ammonia", "methylamine", "dimethylamine"])), descending=True))'
- say: "I'm fitting a torsion term for our force field and the old parameters look suspicious to me. What I need is the barrier to rotation about the C-O bond in methanol. Keep everything else rigid, as that's how the original was fitted, and go round in steps of 15 degrees."
  study: ['report(rotation_barrier(molecule("methanol"), elements="C-O", relax=False, angle_step=15))', 'report(rotation_barrier(molecule("methanol"), relax=False, angle_step=15))']
- say: "A friend in astrochemistry tells me there's far more HNC in cold clouds than equilibrium allows, which got me wondering how hard it is for it to go back. Could you run a nudged elastic band from HNC to HCN, with seven images, and tell me the barrier in eV?"
  study: 'report(neb(molecule("HNC"), molecule("HCN"), images=7), unit="eV")'
- say: "Sorry to bother you with something so small. The new student wants to see that molecules don't sit still, and I thought a short trajectory would do it. Please run molecular dynamics on the molecule in water.xyz at 400 K for 200 fs, with a time step of 0.25 fs."
  study: 'report(molecular_dynamics(structure("water.xyz"), temperature=400, duration=200, timestep=0.25))'
- say: "We finally got the photoelectron spectrum of furan, after three weeks of chasing leaks. I'd like to mark both the vertical and the adiabatic ionisation energy on the figure. Can you calculate the two with PBE0?"
  study: ['method(functional="PBE0"); report(ionisation_energy(molecule("furan"))); report(ionisation_energy(molecule("furan"), relax=True))', 'method(functional="PBE0"); report(ionisation_energy(relax(molecule("furan")))); report(ionisation_energy(molecule("furan"), relax=True))']
- say: "The microwave group say they can see more than one form of 1-propanol in their jet, though they aren't sure which is which. It would help them to have the four lowest conformers relaxed and ranked, with Boltzmann populations at 150 K. I owe them a favour after last year's proposal."
  study: 'report(conformer_ranking(molecule("1-propanol"), count=4, temperature=150))'
- say: "I know continuum models have their faults, and I've heard your speech about hydrogen bonds twice now. Still, we do all our recrystallisations from ethanol, and I'd like the solvation energy of urea in it. Give it to me in kcal/mol if you would."
  study: ['method(solvent="ethanol"); report(solvation_energy(molecule("urea")), unit="kcal/mol")', 'method(solvent="ethanol"); report(solvation_energy(molecule("urea"), relax=True), unit="kcal/mol")']
- say: "The engineers are sizing a heat exchanger for the capture rig and want numbers from us by Friday. I told them to look in NIST, but they want to see what our method gives. So: the constant-pressure heat capacity of carbon dioxide at 300, 500 and 800 K, please."
  study: 'report(heat_capacity(molecule("CO2"), temperature=[300, 500, 800]))'
- say: "I've been reading about the old row over methylene, where the theorists turned out to be right, and I'm curious how cheap DFT would have fared. Could you get the singlet-triplet gap of CH2 with BLYP, letting each state relax to its own geometry?"
  study: ['method(functional="BLYP"); report(spin_gap(molecule("CH2"), relax=True))', 'method(functional="BLYP"); report(spin_gap(molecule("CH2"), multiplicities=(1, 3), relax=True))', 'method(functional="BLYP"); report(spin_gap(molecule("CH2"), multiplicities=(3, 1), relax=True))']
- say: "How much energy does it take to push phosphine through its flat geometry, like an umbrella in the wind?"
  study: 'report(inversion_barrier(molecule("phosphine")))'
- say: "How easily does a static electric field distort the electron cloud of carbon disulfide?"
  study: ['report(polarizability(molecule("carbon disulfide")))', 'report(polarizability(molecule("carbon disulfide"), relax=True))']
- say: "If a cyano radical catches a spare electron, how much energy is given off?"
  study: ['report(electron_affinity(molecule("CN")))', 'report(electron_affinity(molecule("CN"), relax=True))']
- say: "How much vibrational energy is left in ethane when you cool it to absolute zero?"
  study: 'report(zero_point_energy(molecule("ethane")))'
- say: "What would it cost to pull acetylene completely apart into free atoms? Electronic energy only."
  study: ['report(atomization_energy(molecule("acetylene")))', 'report(atomization_energy(molecule("acetylene"), relax=True))']
- say: "I'd like to know how much heat comes out when a mole of methane burns to CO2 and steam."
  study: 'report(reaction_enthalpy(["methane", "O2"], ["CO2", "water"]))'
- say: "Just how bent is sulfur dioxide once it has settled into its minimum?"
  study: ['report(geometry(relax(molecule("SO2"))))', 'report(geometry(relax(molecule("SO2")), measures="angles"))']
- say: "In chloromethane, which atoms end up slightly negative and which slightly positive, and by how much?"
  study: ['report(atomic_charges(molecule("chloromethane")))', 'report(atomic_charges(relax(molecule("chloromethane"))))']
- say: "How far is it from the last filled level to the first empty one in pyridine?"
  study: 'report(gap(molecule("pyridine")))'
- say: "What's the free energy price for formic acid giving up its proton with no solvent around?"
  study: 'report(gas_phase_acidity(molecule("formic acid")))'
- say: "Give me something I can load in a viewer to see where the unpaired electron lives in the allyl radical."
  study: 'report(density_cube(molecule("allyl radical"), spin_density=True))'
- say: "How hard is each atom in water.xyz being pulled, just as it stands?"
  study: 'report(forces(structure("water.xyz")))'
- say: "At what wavenumbers would ammonia vibrate if all three hydrogens were swapped for deuterium?"
  study: ['report(frequencies(set_isotope(molecule("ammonia"), "D", every=True)))', 'report(ir_spectrum(set_isotope(molecule("ammonia"), "D", every=True)))']
- say: "How much heat is taken up or released in making nitrous oxide from its elements in their standard states?"
  study: 'report(formation_enthalpy(molecule("nitrous oxide")))'
- say: "Of HF, HCl and HBr, which would feel the biggest torque in a uniform electric field?"
  study: ['report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))', 'report(highest(dipole(relax(molecule(["HF", "HCl", "HBr"])))))', 'report(ranked(dipole(molecule(["HF", "HCl", "HBr"])), descending=True))', 'report(dipole(molecule(["HF", "HCl", "HBr"])))']
- say: "I need the S that goes into G = H - TS for hydrogen sulfide gas at 350 K."
  study: 'report(entropy(molecule("hydrogen sulfide"), temperature=350))'
- say: "thiophene HOMO, PBE0, eV"
  study: 'method(functional="PBE0"); report(homo(molecule("thiophene")), unit="eV")'
- say: "F2 bond length"
  study: ['report(geometry(relax(molecule("F2"))))', 'report(geometry(relax(molecule("F2")), measures="distances"))']
- say: "benzene DOS, 0.2 eV broadening"
  study: 'report(density_of_states(molecule("benzene"), broadening=0.2))'
- say: "ESP cube, imidazole"
  study: 'report(potential_cube(molecule("imidazole")))'
- say: "KS levels of N2 pls"
  study: 'report(orbital_energies(molecule("N2")))'
- say: "LUMO of C=CC#N"
  study: 'report(lumo(smiles("C=CC#N")))'
- say: "C-Cl De, chloromethane, kcal/mol"
  study: 'report(bond_dissociation_energy(molecule("chloromethane"), elements="C-Cl"), unit="kcal/mol")'
- say: "formaldehyde IR intensities"
  study: 'report(ir_intensities(molecule("formaldehyde")))'
- say: "dGf ammonia 400 K"
  study: 'report(formation_gibbs_energy(molecule("ammonia"), temperature=400))'
- say: "HCl energy at 1.15, 1.25, 1.35, 1.45 Å"
  study: 'report(energy(set_distance(molecule("HCl"), [1.15, 1.25, 1.35, 1.45])))'
- say: "Mayer bond orders, atom by atom, acrolein"
  study: 'report(bond_orders(molecule("acrolein"), by="atom"))'
- say: "water.xyz centre of mass"
  study: 'report(measure(structure("water.xyz"), measures="centre_of_mass"))'
- say: "ΔS for 2 NO + O2 → 2 NO2"
  study: 'report(reaction_entropy(["NO", "O2"], ["NO2"]))'
- say: "fragment purities, \"my dimer.xyz\""
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_purity(structure("my dimer.xyz"), by="molecule"))']
- say: "stacked benzene dimer 3.8 Å, binding energy, D3"
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=3.8)))'
- say: "silane atomisation enthalpy, LDA"
  study: 'method(functional="LDA"); report(atomization_enthalpy(molecule("silane")))'
- say: ["What's the dipole moment of acetone?", "And if it's sitting in implicit water?"]
  before: 'report(dipole(molecule("acetone")))'
  study: ['method(solvent="water"); report(dipole(molecule("acetone")))', 'report(dipole(molecule("acetone"), solvent=["none", "water"]))']
- say: ["Vertical ionisation energy of ethylene, please.", "Actually the paper quotes the adiabatic one, so give me that instead."]
  before: 'report(ionisation_energy(molecule("ethylene")))'
  study: 'report(ionisation_energy(molecule("ethylene"), relax=True))'
- say: ["Can I have the HOMO-LUMO gap of pyrrole?", "Put furan and thiophene alongside it."]
  before: 'report(gap(molecule("pyrrole")))'
  study: 'report(gap(molecule(["pyrrole", "furan", "thiophene"])))'
- say: ["Harmonic frequencies of HCN with BLYP.", "Hmm, switch to B3LYP."]
  before: 'method(functional="BLYP"); report(frequencies(molecule("HCN")))'
  study: 'method(functional="B3LYP"); report(frequencies(molecule("HCN")))'
- say: ["Get me the reaction free energy of CO + H2O -> CO2 + H2.", "Our reactor runs at 620 K, so use that."]
  before: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"]))'
  study: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=620))'
- say: ["Optimise ozone for me.", "What's its dipole at that geometry?"]
  before: 'report(relax(molecule("ozone")))'
  study: ['report(dipole(relax(molecule("ozone"))))', 'report(relax(molecule("ozone"))); report(dipole(relax(molecule("ozone"))))']
- say: ["How high is the rotation barrier in ethane?", "I can't think in those units. kJ/mol?"]
  before: 'report(rotation_barrier(molecule("ethane")))'
  study: 'report(rotation_barrier(molecule("ethane")), unit="kJ/mol")'
- say: ["Energy of H2S with the angle set to 85, 90 and 95 degrees.", "Extend that to 100 and 105 as well."]
  before: 'report(energy(set_angle(molecule("H2S"), [85, 90, 95])))'
  study: 'report(energy(set_angle(molecule("H2S"), [85, 90, 95, 100, 105])))'
- say: ["I need the gas-phase acidity of methanol.", "Sorry, wrong bottle. I meant ethanol."]
  before: 'report(gas_phase_acidity(molecule("methanol")))'
  study: 'report(gas_phase_acidity(molecule("ethanol")))'
- say: ["Write a cube of the HOMO of butadiene.", "I'll want the LUMO too."]
  before: 'report(orbital_cube(molecule("butadiene"), orbital="HOMO"))'
  study: ['report(orbital_cube(molecule("butadiene"), orbital=["HOMO", "LUMO"]))', 'report(orbital_cube(molecule("butadiene"), orbital="HOMO")); report(orbital_cube(molecule("butadiene"), orbital="LUMO"))']
- say: ["Total energy of the molecule in water.xyz.", "Now take an electron off, same geometry, and give me the cation's total energy instead."]
  before: 'report(energy(structure("water.xyz")))'
  study: ['report(energy(structure("water.xyz", charge=1)))', 'report(energy(set_state(structure("water.xyz"), charge=1)))']
- say: ["Polarisability of methane with PBE0.", "Could you redo it on a finer grid, say 0.3 bohr?"]
  before: 'method(functional="PBE0"); report(polarizability(molecule("methane")))'
  study: 'method(functional="PBE0", hgrid=0.3); report(polarizability(molecule("methane")))'
- say: ["Dipoles of water, ammonia, phosphine and H2S, please.", "Only show me the ones above 1.2 Debye."]
  before: 'report(dipole(molecule(["water", "ammonia", "phosphine", "H2S"])))'
  study: 'report(within(dipole(molecule(["water", "ammonia", "phosphine", "H2S"])), above="1.2 Debye"))'
- say: ["What's the reaction energy for ethylene + H2 -> ethane?", "Make that the enthalpy, I'm comparing with calorimetry."]
  before: 'report(reaction_energy(["ethylene", "H2"], ["ethane"]))'
  study: 'report(reaction_enthalpy(["ethylene", "H2"], ["ethane"]))'
- say: ["Binding energy of \"my dimer.xyz\" with D2 dispersion.", "Drop the dispersion correction and run it again."]
  before: 'method(dispersion="d2"); report(binding_energy(structure("my dimer.xyz")))'
  study: ['method(dispersion="none"); report(binding_energy(structure("my dimer.xyz")))', 'report(binding_energy(structure("my dimer.xyz")))']
- say: ["Give me the entropy of propane gas.", "Add its heat capacity while you're at it."]
  before: 'report(entropy(molecule("propane")))'
  study: 'report(entropy(molecule("propane"))); report(heat_capacity(molecule("propane")))'
- say: "Could you predict the carbon-13 shifts of ethyl acetate? I've a peak I can't assign."
- say: "Where does azulene absorb in the visible? I'd like the first three singlet excitations."
- say: "CCSD(T) atomisation energy of water, as a benchmark."
- say: "Optimise phenol at B3LYP/6-31G(d) so it matches the rest of the SI."
- say: "What's the solvation energy of acetamide in DMSO?"
- say: "Can you run the frequencies on that compound we talked about over lunch?"
- say: "I need the energy of neutral methane in its doublet state."
- say: "Raman activities for carbon tetrachloride, please, for the teaching lab."
- say: "Relax [Fe(H2O)6]2+ and tell me the Fe-O distances."
- say: "How viscous is liquid methanol at 280 K?"
- say: "Stretch the bond in N2 to the length I have in mind and get the energy."
- say: "Reaction enthalpy for methane -> ammonia, nothing else on either side."
- say: "What's the dipole moment of dichlorobenzene?"
- say: "Put formaldehyde through Gaussian and send me the orbital energies."
- say: "Give me the adiabatic electron affinity of SO2, but no atom may move in either charge state."
- say: "bond dissociation enthalpy of ethanol, just the one bond"
- say: "Morning! Our diffraction people keep teasing me that DFT can't even get the size of a unit cell right, and I'd like some ammunition before Friday. Could you work out the equilibrium lattice constant of germanium with PBEsol? Actually, make that plain PBE, since that's what the rest of the paper uses."
  study: ['method(functional="PBE"); report(lattice_constant(crystal("Ge")))', 'method(functional="PBE"); report(equation_of_state(crystal("Ge")))']
- say: "I've been reading the old positron annihilation literature on the train, and the numbers are all over the place. It would help to have one of our own. Take aluminium, double the cell along each axis, and give me the formation energy of a vacancy in eV. Don't bother relaxing the neighbours for now."
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2)), relax=False), unit="eV")'
- say: "The student who left in June was halfway through the CO poisoning project and her notes are unreadable, so we're starting over. What I need first is the adsorption energy of CO on a top site of Pt(111), on a 2x2 slab three layers thick. We can worry about coverage another day."
  study: ['report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1), size=(2, 2, 3)), "CO", site="top"))']
- say: "We had the Kelvin probe running all weekend on the silver single crystals and I don't entirely trust the reference tip. For a sanity check, would you compute the work function of Ag(100) and of Ag(111)? Five layers each should be plenty."
  study: ['report(work_function(surface(crystal("Ag"), [(1, 0, 0), (1, 1, 1)], layers=5)))', 'report(work_function(surface(crystal("Ag"), [(1, 0, 0), (1, 1, 1)], layers=5), relax=True))']
- say: "Priya sent over a geometry last night, which I've saved as data/slab.xyz. She swears it's converged, but she said that last time too. Before I build anything on it, please just compute the forces on the atoms as they stand, without moving anything."
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "I'm putting together a lecture on how one carves a big system into pieces, and I want a toy example the students can't argue with. There are two waters in \"my dimer.xyz\". Treat each molecule as a fragment and tell me the purity of each, if you would."
  study: ['report(fragment_purity(structure("my dimer.xyz"), by="molecule"))', 'report(fragment_purity(structure("my dimer.xyz")))']
- say: "Referee 2 is back, and this time the complaint is our Brillouin zone sampling. To put it to rest, run the total energy of bulk aluminium on 4x4x4, 6x6x6, 8x8x8 and 10x10x10 meshes and tell me where it has settled to within 1 mHa. Two nodes for an hour ought to cover it."
  study: 'report(converge(energy(crystal("Al"), kpoints=[(4, 4, 4), (6, 6, 6), (8, 8, 8), (10, 10, 10)]), tolerance="1 mHa"))'
- say: "So the implantation run went better than expected, and now the device folks want a theory number for their slides. Could you get the energy cost of substituting one phosphorus for a silicon atom in a 2x2x2 supercell of Si? Let the atoms relax, and quote it in eV as they won't know what a hartree is."
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "P"), unit="eV")'
- say: "There's a band in our matrix isolation data that nobody can assign, and my hunch is that the sample is contaminated with formic acid. Would you simulate the IR spectrum of formic acid with B3LYP so I can lay it over the measurement? No rush, the cryostat is warming up anyway."
  study: 'method(functional="B3LYP"); report(ir_spectrum(molecule("formic acid")))'
- say: "I got into an argument with one of the engineers over lunch about the shift reactor. He thinks it's still downhill when it's running hot and I'm not so sure. Please calculate the Gibbs energy of CO + H2O -> CO2 + H2 at 900 K, in kJ/mol. A coffee is riding on this."
  study: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=900), unit="kJ/mol")'
- say: "Our force field has been giving odd peroxide geometries and I suspect the torsion term was copied from somewhere it shouldn't have been. To refit it I need the barrier to rotation about the O-O bond in hydrogen peroxide, with everything else allowed to relax. kcal/mol please, as that's what the parameter file takes."
  study: ['report(rotation_barrier(molecule("hydrogen peroxide"), elements="O-O"), unit="kcal/mol")', 'report(rotation_barrier(molecule("hydrogen peroxide")), unit="kcal/mol")']
- say: "Hope the conference was good. While you were away we started seeing strange competition effects in the chemical ionisation source, and I think it comes down to which base wins. Could you get me proton affinities for ammonia, methylamine and pyridine when you have a moment?"
  study: 'report(proton_affinity(molecule(["ammonia", "methylamine", "pyridine"])))'
- say: "The photoelectron spectrum of furan came out beautifully, with a clear origin and a long progression. I'd like to put computed values next to it in the table, so I need both the vertical and the adiabatic ionisation energy. Use PBE0, to match what we did for thiophene last year."
  study: ['method(functional="PBE0"); report(ionisation_energy(molecule("furan"))); report(ionisation_energy(molecule("furan"), relax=True))', 'method(functional="PBE0"); report(ionisation_energy(relax(molecule("furan")))); report(ionisation_energy(molecule("furan"), relax=True))']
- say: "This is only for an outreach day, so nothing has to be publication quality. The kids always ask whether molecules sit still, and I want to show them that they don't. Run 200 fs of molecular dynamics on a single methanol at 400 K and I'll make the movie myself."
  study: 'report(molecular_dynamics(molecule("methanol"), temperature=400, duration=200))'
- say: "I keep drawing ethylene glycol all-anti on the board and a student keeps telling me it isn't, and I'm beginning to fear she's right. Can you rank its four lowest conformers and give me their Boltzmann populations at 350 K? Switch on D3, since the contacts are fairly close."
  study: 'method(dispersion="d3"); report(conformer_ranking(molecule("ethylene glycol"), count=4, temperature=350))'
- say: "For the astrochemistry proposal I need to argue that HNC survives once it forms in a cold cloud. I know there are a dozen papers on it, but the panel likes to see in-house results. Could you run a nudged elastic band from HNC to HCN with seven images and tell me the barrier?"
  study: 'report(neb(molecule("HNC"), molecule("HCN"), images=7))'
- say: "How hard does diamond push back when you squeeze it equally from all sides? I'm after the usual number in GPa."
  study: ['report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))', 'report(equation_of_state(crystal("diamond")))']
- say: "What's the least energy it takes to pull an electron out through the (110) face of aluminium into the vacuum?"
  study: ['report(work_function(surface(crystal("Al"), (1, 1, 0))))', 'report(work_function(surface(crystal("Al"), (1, 1, 0)), relax=True))']
- say: "If I cleave rock salt along (100), what do I pay per square metre of fresh face, in joules?"
  study: ['report(surface_energy(crystal("NaCl"), miller=(1, 0, 0)), unit="J/m^2")', 'report(surface_energy(surface(crystal("NaCl"), (1, 0, 0))), unit="J/m^2")']
- say: "In bulk GaAs, how far above the top of the valence band does the conduction band start, and is it at the same k?"
  study: 'report(band_gap(crystal("GaAs")))'
- say: "What does it cost to leave one lattice site empty in a 2x2x2 supercell of copper?"
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2))))'
- say: "Does either of the two molecules in \"my dimer.xyz\" end up with extra electrons at the other's expense, and how many?"
  study: ['report(fragment_charges(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"), by="molecule"))']
- say: "How tightly is the water held on the oxide in data/slab.xyz, at the geometry in the file?"
  study: ['report(binding_energy(structure("data/slab.xyz")))']
- say: "I'd like to see how the electron levels of crystalline silicon rise and fall as you walk between the high-symmetry points of the zone."
  study: 'report(band_structure(crystal("Si")))'
- say: "How easily is the electron cloud of CS2 distorted by a static electric field?"
  study: ['report(polarizability(molecule("CS2")))', 'report(polarizability(molecule("CS2"), relax=True))']
- say: "How much energy does phosphine need to flip inside out like an umbrella?"
  study: 'report(inversion_barrier(molecule("phosphine")))'
- say: "Even at absolute zero, ethane keeps some energy in its vibrations. How much?"
  study: 'report(zero_point_energy(molecule("ethane")))'
- say: "How much is acetamide stabilised by taking it from vacuum into water?"
  study: ['method(solvent="water"); report(solvation_energy(molecule("acetamide")))', 'report(solvation_energy(molecule("acetamide")))', 'report(solvation_energy(molecule("acetamide"), solvent="water"))', 'report(solvation_energy(molecule("acetamide"), relax=True))']
- say: "How much heat warms a mole of SO2 gas by one kelvin, at constant pressure and around 600 K?"
  study: 'report(heat_capacity(molecule("SO2"), temperature=600))'
- say: "A chlorine atom catches a stray electron. How much energy is given off?"
  study: 'report(electron_affinity(molecule("Cl")))'
- say: "Which of fluoromethane, acetonitrile and acetone has the most lopsided charge distribution, measured in debye?"
  study: ['report(highest(dipole(molecule(["fluoromethane", "acetonitrile", "acetone"]))))', 'report(dipole(molecule(["fluoromethane", "acetonitrile", "acetone"])))', 'report(ranked(dipole(molecule(["fluoromethane", "acetonitrile", "acetone"])), descending=True))', 'report(highest(dipole(relax(molecule(["fluoromethane", "acetonitrile", "acetone"])))))']
- say: "Give me a file I can load in VMD that shows where the unpaired electron lives in NO2."
  study: ['report(density_cube(molecule("NO2"), spin_density=True))', 'report(orbital_cube(molecule("NO2"), orbital="HOMO"))']
- say: "LiF EOS, LDA"
  study: 'method(functional="LDA"); report(equation_of_state(crystal("LiF")))'
- say: "DOS fcc Al, 8x8x8 k"
  study: ['method(kpoints=(8, 8, 8)); report(density_of_states(crystal("Al", lattice="fcc")))', 'method(kpoints=(8, 8, 8)); report(density_of_states(crystal("Al")))']
- say: "MgO cell relax at 20 GPa"
  study: 'report(relax_cell(crystal("MgO"), external_pressure=20))'
- say: "Au(111) surface energy, 6 layers"
  study: ['report(surface_energy(crystal("Au"), miller=(1, 1, 1), layers=6))', 'report(surface_energy(surface(crystal("Au"), (1, 1, 1), layers=6)))']
- say: "O on Cu(100) 2x2x3, hollow, Eads vs 1/2 O2"
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0), size=(2, 2, 3)), "O", site="hollow", half_molecule=True))'
- say: "water.xyz centre of mass"
  study: 'report(measure(structure("water.xyz"), measures="centre_of_mass"))'
- say: "Mayer bond order between the monomers, \"my dimer.xyz\""
  study: ['report(bond_orders(structure("my dimer.xyz")))', 'report(bond_orders(structure("my dimer.xyz"), by="molecule"))']
- say: "Si band gap at -2, 0, +2% strain"
  study: 'report(band_gap(strained(crystal("Si"), strain=[-2, 0, 2])))'
- say: "D2O freqs"
  study: ['report(frequencies(set_isotope("water", "D", every=True)))']
- say: "CH2 singlet-triplet splitting, adiabatic"
  study: ['report(spin_gap(molecule("CH2"), relax=True))', 'report(spin_gap(molecule("CH2"), multiplicities=(1, 3), relax=True))', 'report(spin_gap(molecule("CH2"), multiplicities=(3, 1), relax=True))']
- say: "ΔHf propane, kJ/mol"
  study: 'report(formation_enthalpy(molecule("propane")), unit="kJ/mol")'
- say: "Mulliken charges, NC(=O)N"
  study: 'report(atomic_charges(smiles("NC(=O)N")))'
- say: "pyrrole LUMO cube pls"
  study: 'report(orbital_cube(molecule("pyrrole"), orbital="LUMO"))'
- say: "CH3Cl C-Cl De"
  study: 'report(bond_dissociation_energy(molecule("CH3Cl"), elements="C-Cl"))'
- say: "opt H2S, BLYP, hgrid 0.35"
  study: ['method(functional="BLYP", hgrid=0.35); report(relax(molecule("H2S")))']
- say: "gas-phase acidity: acetic acid, phenol"
  study: 'report(gas_phase_acidity(molecule(["acetic acid", "phenol"])))'
- say: ["What lattice constant do you get for copper?", "Put silver and gold next to it."]
  before: 'report(lattice_constant(crystal("Cu")))'
  study: 'report(lattice_constant(crystal(["Cu", "Ag", "Au"])))'
- say: ["Work function of a four-layer Al(111) slab, please.", "Four may be too thin. Go to seven."]
  before: 'report(work_function(surface(crystal("Al"), (1, 1, 1), layers=4)))'
  study: 'report(work_function(surface(crystal("Al"), (1, 1, 1), layers=7)))'
- say: ["Get me the vacancy formation energy in a 2x2x2 silver supercell.", "And if none of the atoms are allowed to move?"]
  before: 'report(vacancy_energy(supercell(crystal("Ag"), (2, 2, 2))))'
  study: ['report(vacancy_energy(supercell(crystal("Ag"), (2, 2, 2)), relax=False))', 'report(vacancy_energy(supercell(crystal("Ag"), (2, 2, 2)))); report(vacancy_energy(supercell(crystal("Ag"), (2, 2, 2)), relax=False))']
- say: ["Adsorption energy of H on the top site of a four-layer 2x2 Pd(100) slab?", "Sorry, I meant the bridge site."]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1, 0, 0), size=(2, 2, 4)), "H", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 0, 0), size=(2, 2, 4)), "H", site="bridge"))'
- say: ["I need the binding energy of the pair in \"my dimer.xyz\".", "Redo that with D3, and give it in kcal/mol."]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: ["Relax data/slab.xyz for me.", "Keep the magnesium atoms frozen while you do it."]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: ["Could you plot the bands of diamond?", "I'll want its density of states as well."]
  before: 'report(band_structure(crystal("diamond")))'
  study: 'report(band_structure(crystal("diamond"))); report(density_of_states(crystal("diamond")))'
- say: ["Run a fragment analysis on water.xyz.", "Now the same thing for \"my dimer.xyz\" instead."]
  before: 'report(fragment_analysis(structure("water.xyz")))'
  study: 'report(fragment_analysis(structure("my dimer.xyz")))'
- say: ["What's the dipole moment of formamide?", "How about when it's dissolved in ethanol?"]
  before: 'report(dipole(molecule("formamide")))'
  study: ['method(solvent="ethanol"); report(dipole(molecule("formamide")))', 'report(dipole(molecule("formamide"), solvent=["none", "ethanol"]))']
- say: ["Standard entropy of gaseous N2O, please.", "Our cell is actually at 450 K and 5 bar, so use those."]
  before: 'report(entropy(molecule("N2O")))'
  study: 'report(entropy(molecule("N2O"), temperature=450, pressure=5))'
- say: ["HOMO-LUMO gaps for benzene, pyridine and pyrazine.", "Drop pyridine and switch to BLYP."]
  before: 'report(gap(molecule(["benzene", "pyridine", "pyrazine"])))'
  study: 'method(functional="BLYP"); report(gap(molecule(["benzene", "pyrazine"])))'
- say: ["Scan the energy of F2 at 1.30, 1.35, 1.40, 1.45 and 1.50 Å.", "Where's the minimum of that curve?"]
  before: 'report(energy(set_distance(molecule("F2"), [1.30, 1.35, 1.40, 1.45, 1.50])))'
  study: ['report(equilibrium_distance(energy(set_distance(molecule("F2"), [1.30, 1.35, 1.40, 1.45, 1.50]))))', 'e = energy(set_distance(molecule("F2"), [1.30, 1.35, 1.40, 1.45, 1.50])); report(e); report(equilibrium_distance(e))']
- say: ["Reaction energy for ethylene + H2 -> ethane?", "The calorimetry gives an enthalpy, so let me have that instead."]
  before: 'report(reaction_energy(["ethylene", "H2"], ["ethane"]))'
  study: 'report(reaction_enthalpy(["ethylene", "H2"], ["ethane"]))'
- say: ["Atomisation energy of silane in eV.", "Optimise the geometry first."]
  before: 'report(atomization_energy(molecule("silane")), unit="eV")'
  study: ['report(atomization_energy(molecule("silane"), relax=True), unit="eV")', 'report(atomization_energy(relax(molecule("silane"))), unit="eV")']
- say: ["Optimise the structure of ammonia.", "Now do it for the radical cation."]
  before: 'report(relax(molecule("ammonia")))'
  study: ['report(relax(molecule("ammonia", charge=1)))', 'report(relax(molecule("ammonia", charge=1, multiplicity=2)))', 'report(relax(set_state(relax(molecule("ammonia")), charge=1)))']
- say: ["Binding energy of two stacked benzenes 3.8 Å apart, with D3.", "Add points at 3.5 and 4.1 too."]
  before: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=3.8)))'
  study: ['method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.5, 3.8, 4.1])))', 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.8, 3.5, 4.1])))']
- say: "Could you get the phonon branches of MgO from Gamma to X? We have neutron data to compare with."
- say: "PBE always underestimates it, so do the band gap of bulk silicon with PBE0."
- say: "I need the surface energy of the (110) face by tomorrow."
- say: "Vacancy formation energy in bcc iron, please."
- say: "Dope the silicon supercell with one impurity atom and tell me what it costs."
- say: "Rerun data/slab.xyz in VASP with a 500 eV cutoff so we can compare."
- say: "Find the equilibrium lattice constant of aluminium, but keep the cell edge fixed at 4.05 Å throughout."
- say: "At what temperature does NaCl melt? Simulate the molten salt if you have to."
- say: "Where should the carbon-13 peaks of ethyl acetate come in the NMR?"
- say: "I'd like the first three singlet excitations of acrolein, with oscillator strengths."
- say: "CCSD(T)/aug-cc-pVTZ energy of ozone"
- say: "We run the reaction in DMSO, so give me the solvation energy of phenol in that."
- say: "Optimise neutral methane as a doublet."
- say: "Can you work out the dipole moment of that compound we talked about in the corridor?"
- say: "Which vibrations of CCl4 will be strongest in the Raman, and by how much?"
- say: "Relax [Co(H2O)6]2+ and send me the metal-oxygen distances."
