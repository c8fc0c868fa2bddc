# Model-written and model-labelled, without sight of LARA's code or phrasing.
- say: Morning! Hope the move went well. I'm rewriting the p-chem lab handout, and the students always complain that the benzene example is too big to follow, so I'm switching to something smaller. Could you get me the standard entropy of gaseous sulfur dioxide at 350 K? In J/mol/K please, or they'll panic.
  expect: plan
  study: report(entropy(molecule("sulfur dioxide"), temperature=350), unit="J/mol/K")
- say: So our reactor guy insists the shift stage is thermodynamically dead above a certain point, and we've argued about it for 3 weeks now. We run over a copper catalyst, but forget that, I only care about the gas. What's the free energy change for CO + H2O -> CO2 + H2 at 500 K and at 900 K? kJ/mol.
  expect: plan
  study: report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=[500, 900]), unit="kJ/mol")
- say: Dear Dr Okafor, I am a second-year student in the matrix isolation group. We see an unassigned band near 1767 cm-1 in our argon matrices and my supervisor suspects formic acid. Would you be so kind as to compute the infrared spectrum of formic acid with the BLYP functional? Many thanks in advance.
  expect: plan
  study:
  - method(functional="BLYP"); report(ir_spectrum(molecule("formic acid")))
  - method(functional="BLYP"); report(ir_intensities(molecule("formic acid")))
- say: ok so referee 2 (of course) thinks our isotope effect is too large to be real. Before I write something rude I'd like a number to lean on. Can you work out the zero-point energy of ordinary methane minus that of fully deuterated methane, in kcal/mol? No rush, the reply isn't due for 10 days.
  expect: plan
  study: report(zero_point_energy(molecule("methane")) - zero_point_energy(set_isotope(molecule("methane"), "D", every=True)), unit="kcal/mol")
- say: We've got beamtime next month and I have to choose the photon range. Last time, with acetone, we started too high and missed the onset completely, which was embarrassing. This time the sample is furan. Could you give me its adiabatic ionisation energy in eV?
  expect: plan
  study: report(ionisation_energy(molecule("furan"), relax=True), unit="eV")
- say: I was telling the group about the old methylene controversy over lunch and nobody believed that theory won that one. The classic papers used CI, but I'm curious how plain PBE does. Please get the singlet-triplet splitting of CH2, letting each state find its own geometry, in kcal/mol.
  expect: plan
  study:
  - method(functional="PBE"); report(spin_gap(molecule("CH2"), relax=True), unit="kcal/mol")
  - method(functional="PBE"); report(spin_gap(molecule("CH2"), multiplicities=(1, 3), relax=True), unit="kcal/mol")
  - method(functional="PBE"); report(spin_gap(molecule("CH2"), multiplicities=(3, 1), relax=True), unit="kcal/mol")
- say: Hi, formulation team here. We've been told to get rid of dichloromethane in the process and ethanol is the front-runner to replace it. I'm not a computational person, so apologies if this is naive, but could you calculate the solvation energy of acetamide in ethanol? kJ/mol is what our spreadsheet uses.
  expect: plan
  study:
  - method(solvent="ethanol"); report(solvation_energy(molecule("acetamide")), unit="kJ/mol")
  - method(solvent="ethanol"); report(solvation_energy(molecule("acetamide"), relax=True), unit="kJ/mol")
- say: I'm giving the departmental talk on Friday and slide 14 is a wall of text. A picture would save it. The pyrrole one you made last year looked great, so could you optimise pyridine and send me a cube file of its LUMO? I'll do the rendering myself.
  expect: plan
  study: report(orbital_cube(relax(molecule("pyridine")), orbital="LUMO"))
- say: Been fighting with a force field all week. The charges I inherited came out of some AM1 script a postdoc wrote in 2011, and I don't trust them as far as I can throw them. As a sanity check, would you get me Mulliken charges for acetonitrile? Nothing fancy.
  expect: plan
  study:
  - report(atomic_charges(molecule("acetonitrile")))
  - report(atomic_charges(relax(molecule("acetonitrile"))))
- say: Our microwave spectrum of 1-propanol is a forest, and we suspect several rotamers survive the expansion in neon. It would help enormously to know what's in the nozzle to begin with. Could you rank the 4 lowest conformers and give me their populations at 320 K?
  expect: plan
  study: report(conformer_ranking(molecule("1-propanol"), count=4, temperature=320))
- say: For the problem set I want the students to fit a Morse curve by themselves, rather than copy the H2 one out of the book like every year. Would you generate the data? Energies of hydrogen fluoride at bond lengths of 0.8, 0.9, 1.0, 1.1 and 1.3 angstrom. Just the raw points, they do the rest.
  expect: plan
  study: report(energy(set_distance(molecule("hydrogen fluoride"), [0.8, 0.9, 1.0, 1.1, 1.3])))
- say: 'Funny thing came up in my viva rehearsal: I said phosphines keep their configuration and amines don''t, was asked for a number, and completely froze. I know the ammonia value by heart now. Could you compute the inversion barrier of PH3 for me, in kJ/mol, so it doesn''t happen again?'
  expect: plan
  study: report(inversion_barrier(molecule("PH3")), unit="kJ/mol")
- say: Hey, the queue is finally empty, so let's use it. I put two waters in "my dimer.xyz" and I'd like to watch whether the hydrogen bond holds together when it's a bit warm. Run molecular dynamics on it at 150 K for 400 fs, please. Take 2 nodes if you need them, and I owe you a coffee.
  expect: plan
  study: report(molecular_dynamics(structure("my dimer.xyz"), temperature=150, duration=400))
- say: We're picking an additive for the electrolyte and the boss wants a shortlist by tomorrow. The lithium salt is already fixed, so that's not the question. The candidates are acetonitrile, dimethyl carbonate, ethylene carbonate and tetrahydrofuran. Please calculate the HOMO energy of each and sort them from the lowest up.
  expect: plan
  study:
  - report(ranked(homo(molecule(["acetonitrile", "dimethyl carbonate", "ethylene carbonate", "tetrahydrofuran"]))))
  - report(ranked(homo(relax(molecule(["acetonitrile", "dimethyl carbonate", "ethylene carbonate", "tetrahydrofuran"])))))
- say: Greetings from the mass spec basement. We do chemical ionisation with isobutane, and one analyte is giving us far more signal than I expected. The tables are probably right, but I'd like an independent opinion. What do you get for the proton affinity of dimethylamine with B3LYP?
  expect: plan
  study: method(functional="B3LYP"); report(proton_affinity(molecule("dimethylamine")))
- say: I'm tidying up a combustion mechanism with 212 reactions and one of the thermo entries looks like a typo from the eighties. I don't need the whole mechanism redone, don't worry. All I need is the O-O bond dissociation enthalpy of hydrogen peroxide, in kcal/mol, to see which source to believe.
  expect: plan
  study:
  - report(bond_dissociation_enthalpy(molecule("hydrogen peroxide"), elements="O-O"), unit="kcal/mol")
- say: How much heat comes out when a mole of methanol vapour burns completely to CO2 and steam?
  expect: plan
  study: report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"]))
- say: I need to know how many joules it takes to warm a mole of CO2 gas by one kelvin at constant pressure, around 600 K.
  expect: plan
  study:
  - report(heat_capacity(molecule("CO2"), temperature=600), unit="J/mol/K")
  - report(heat_capacity(molecule("CO2"), temperature=600))
- say: Would N2O4 fall apart into NO2 of its own accord at 400 K and 1 bar?
  expect: plan
  study:
  - report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=400, pressure=1))
- say: If I put nitrous oxide in the FTIR gas cell, where will the peaks show up and how strong will they be?
  expect: plan
  study:
  - report(ir_intensities(molecule("nitrous oxide")))
  - report(ir_spectrum(molecule("nitrous oxide")))
- say: Swap the hydrogen in HCl for deuterium. At what wavenumber does it vibrate then?
  expect: plan
  study:
  - report(frequencies(set_isotope(molecule("HCl"), "D")))
  - report(frequencies(set_isotope(molecule("HCl"), "D", every=True)))
  - report(frequencies(set_isotope(molecule("HCl"), "D")), unit="cm-1")
  - report(frequencies(set_isotope(molecule("HCl"), "D", every=True)), unit="cm-1")
- say: What does it cost to knock one electron out of hydrogen sulfide, before the nuclei have time to move?
  expect: plan
  study:
  - report(ionisation_energy(molecule("hydrogen sulfide")))
  - report(ionisation_energy(relax(molecule("hydrogen sulfide"))))
- say: Does the cyano radical want an extra electron, and by how many eV?
  expect: plan
  study:
  - report(electron_affinity(molecule("cyano radical")), unit="eV")
  - report(electron_affinity(molecule("cyano radical"), relax=True), unit="eV")
- say: Show me where the unpaired electron lives in the allyl radical, as something I can load into VMD.
  expect: plan
  study:
  - report(density_cube(molecule("allyl radical"), spin_density=True))
  - report(density_cube(relax(molecule("allyl radical")), spin_density=True))
- say: How much happier is urea sitting in water than out in vacuum, energy-wise?
  expect: plan
  study:
  - method(solvent="water"); report(solvation_energy(molecule("urea")))
  - method(solvent="water"); report(solvation_energy(molecule("urea"), relax=True))
- say: How easily does a static electric field distort the electron cloud of carbon disulfide?
  expect: plan
  study:
  - report(polarizability(molecule("carbon disulfide")))
  - report(polarizability(molecule("carbon disulfide"), relax=True))
- say: In formamide, which atoms end up a bit positive and which a bit negative? A number for each, please.
  expect: plan
  study:
  - report(atomic_charges(molecule("formamide")))
  - report(atomic_charges(relax(molecule("formamide"))))
- say: Which of its floppy shapes does ethylene glycol prefer, and what fraction of the molecules is in each?
  expect: plan
  study: report(conformer_ranking(molecule("ethylene glycol")))
- say: How hard is it to spin the methyl group of methylamine all the way round the C-N bond?
  expect: plan
  study:
  - report(rotation_barrier(molecule("methylamine"), elements="C-N"))
  - report(rotation_barrier(molecule("methylamine")))
- say: How high is the hill that HNC has to get over to turn into HCN?
  expect: plan
  study: report(neb(molecule("HNC"), molecule("HCN")))
- say: Let an ammonia molecule jiggle about at 500 K for a quarter of a picosecond and send me the movie.
  expect: plan
  study: report(molecular_dynamics(molecule("ammonia"), temperature=500, duration=250))
- say: With no solvent around, which gives up its proton more readily, acetic acid or phenol?
  expect: plan
  study:
  - report(gas_phase_acidity(molecule(["acetic acid", "phenol"])))
  - report(ranked(gas_phase_acidity(molecule(["acetic acid", "phenol"]))))
  - report(lowest(gas_phase_acidity(molecule(["acetic acid", "phenol"]))))
- say: dHf ketene, kJ/mol
  expect: plan
  study: report(formation_enthalpy(molecule("ketene")), unit="kJ/mol")
- say: C2H2 + 2 H2 -> C2H6 ΔH 400K
  expect: plan
  study:
  - report(reaction_enthalpy(["C2H2", "H2"], ["C2H6"], temperature=400))
- say: ozone opt+freq pbe0
  expect: plan
  study:
  - method(functional="PBE0"); report(frequencies(molecule("ozone")))
  - method(functional="PBE0"); report(relax(molecule("ozone"))); report(frequencies(molecule("ozone")))
  - method(functional="PBE0"); report(frequencies(relax(molecule("ozone"))))
- say: ZPE ND3
  expect: plan
  study: report(zero_point_energy(set_isotope(molecule("NH3"), "D", every=True)))
- say: H3O+ bond angle?
  expect: plan
  study:
  - report(relax(molecule("H3O+")))
  - report(geometry(relax(molecule("H3O+")), measures="angles"))
- say: O2 S-T gap, vertical, eV
  expect: plan
  study:
  - report(spin_gap(molecule("O2")), unit="eV")
  - report(spin_gap(molecule("O2"), multiplicities=(1, 3)), unit="eV")
  - report(spin_gap(molecule("O2"), multiplicities=(3, 1)), unit="eV")
- say: acetone dipole, implicit mesitylene
  expect: plan
  study:
  - method(solvent="mesitylene"); report(dipole(molecule("acetone")))
  - method(solvent="mesitylene"); report(dipole(relax(molecule("acetone"))))
- say: thiophene HOMO-1 cube pls
  expect: plan
  study: report(orbital_cube(molecule("thiophene"), orbital="HOMO-1"))
- say: ESP cube, water.xyz, hgrid 0.35
  expect: plan
  study: method(hgrid=0.35); report(potential_cube(structure("water.xyz")))
- say: mulliken CC(=O)Cl
  expect: plan
  study: report(atomic_charges(smiles("CC(=O)Cl")))
- say: n-pentane conformers, top 3, D3
  expect: plan
  study:
  - method(dispersion="d3"); report(conformer_ranking(molecule("n-pentane"), count=3))
- say: H2O2 rigid torsion scan 0-180 step 30
  expect: plan
  study: report(energy(set_dihedral(molecule("H2O2"), [0, 30, 60, 90, 120, 150, 180])))
- say: ethane rot. barrier, rigid, meV
  expect: plan
  study: report(rotation_barrier(molecule("ethane"), relax=False), unit="meV")
- say: AIMD methanol 350K 600 steps dt 0.4 fs
  expect: plan
  study: report(molecular_dynamics(molecule("methanol"), temperature=350, steps=600, timestep=0.4))
- say: 'smallest gap: furan / pyrrole / thiophene'
  expect: plan
  study:
  - report(lowest(gap(molecule(["furan", "pyrrole", "thiophene"]))))
  - report(ranked(gap(molecule(["furan", "pyrrole", "thiophene"]))))
- say: adiab. EA NO2
  expect: plan
  study: report(electron_affinity(molecule("NO2"), relax=True))
- say:
  - Gibbs energy of reaction for N2 + 3 H2 -> 2 NH3, please.
  - Right, but the plant runs at 700 K and 150 bar.
  expect: plan
  study: report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=150))
- say:
  - Could I have the harmonic frequencies of formaldehyde?
  - Lovely. Same thing with both hydrogens deuterated, instead.
  expect: plan
  study: report(frequencies(set_isotope(molecule("formaldehyde"), "D", every=True)))
- say:
  - vertical IP of ammonia
  - actually let the cation relax
  expect: plan
  study: report(ionisation_energy(molecule("ammonia"), relax=True))
- say:
  - What's the solvation energy of methanol in water?
  - And if the solvent were mesitylene rather than water?
  expect: plan
  study: method(solvent="mesitylene"); report(solvation_energy(molecule("methanol")))
- say:
  - Make a cube of the HOMO of butadiene.
  - oops, I meant the empty one just above it
  expect: plan
  study: report(orbital_cube(molecule("butadiene"), orbital="LUMO"))
- say:
  - Dipole moments of CH3F and CH3Cl.
  - Throw in CH3Br as well and sort them, biggest first.
  expect: plan
  study: report(ranked(dipole(molecule(["CH3F", "CH3Cl", "CH3Br"])), descending=True))
- say:
  - Energy of CO at 1.05, 1.10 and 1.15 angstrom.
  - Still going down at the end. Add 1.20 and 1.25.
  expect: plan
  study: report(energy(set_distance(molecule("CO"), [1.05, 1.10, 1.15, 1.20, 1.25])))
- say:
  - I would like the inversion barrier of ammonia with PBE.
  - Please repeat with B3LYP instead, and express it in wavenumbers.
  expect: plan
  study: method(functional="B3LYP"); report(inversion_barrier(molecule("ammonia")), unit="cm-1")
- say:
  - Run 200 fs of MD on water.xyz at 300 K.
  - Twice as long, same temperature.
  expect: plan
  study: report(molecular_dynamics(structure("water.xyz"), temperature=300, duration=400))
- say:
  - Get me the Mulliken charges on pyridine.
  - Now stick a proton on it and give me the charges of that instead.
  expect: plan
  study:
  - report(atomic_charges(protonate(molecule("pyridine"))))
  - report(atomic_charges(relax(protonate(molecule("pyridine")))))
- say:
  - Rank the conformers of glycine.
  - Biologists are asking, so put it in implicit water and give the populations at 310 K.
  expect: plan
  study: method(solvent="water"); report(conformer_ranking(molecule("glycine"), temperature=310))
- say:
  - Optimise singlet SiH2.
  - cheers, now do the triplet instead
  expect: plan
  study: report(relax(molecule("SiH2", multiplicity=3)))
- say:
  - Entropy of propane at 400 K?
  - I'll need Cp too, at that temperature.
  expect: plan
  study: report(entropy(molecule("propane"), temperature=400)); report(heat_capacity(molecule("propane"), temperature=400))
- say:
  - O-H bond dissociation enthalpy of methanol, in kcal/mol
  - Scrap that bond, it's the C-O I care about.
  expect: plan
  study: report(bond_dissociation_enthalpy(molecule("methanol"), elements="C-O"), unit="kcal/mol")
- say:
  - Compute the HOMO-LUMO gaps of benzene, naphthalene, azulene and styrene.
  - Only keep the ones under 4 eV.
  expect: plan
  study: report(within(gap(molecule(["benzene", "naphthalene", "azulene", "styrene"])), below="4 eV"))
- say:
  - IR spectrum of acetonitrile, if you would.
  - The lines are too fat to compare with ours. Make them 8 cm-1 wide.
  expect: plan
  study: report(ir_spectrum(molecule("acetonitrile"), line_width=8))
- say: My coumarin sample glows under the lamp. At what wavelength should I expect it to emit?
  expect: ask
- say: 13C shifts for ethyl acetate vs TMS, asap
  expect: ask
- say: We've just had a 532 nm laser installed, so could you predict the Raman spectrum of carbon tetrachloride for the calibration?
  expect: ask
- say: Atomisation energy of N2 at CCSD(T)/cc-pVTZ, for the benchmark table.
  expect: ask
- say: All our kinetics were measured in DMSO, so I need the solvation energy of nitromethane in that.
  expect: ask
- say: Could you run the frequencies on the compound we talked about on Tuesday?
  expect: ask
- say: Optimise neutral water as a doublet.
  expect: ask
- say: Geometry and orbital levels of [Fe(H2O)6]2+, whenever you get a moment.
  expect: ask
- say: What would the viscosity of liquid ethanol be at 280 K? I suppose you can get it from dynamics.
  expect: ask
- say: I'd like the activation barrier for turning acetaldehyde into the product.
  expect: ask
- say: Give me the dipole of methanol in the gas phase, strictly no solvent, with the implicit water model switched on.
  expect: ask
- say: Stretch the bond in F2 to the length Marta measured and tell me the energy.
  expect: ask
- say: Reaction enthalpy for methane + O2 -> ammonia + water, nothing else in or out.
  expect: ask
- say: Screen our candidate molecules and tell me which is best.
  expect: ask
- say: Heat capacity of ethylene at -50 K please
  expect: ask
- say: How fast does OH pull a hydrogen off methane at 220 K? I need the rate constant with tunnelling, for our atmospheric model.
  expect: ask
- say: Morning! Hope the move went OK. We grow germanium on sapphire and my student keeps quoting a cell parameter off some wiki, which makes me nervous. Could you work out the equilibrium lattice constant of bulk Ge with PBE? No rush, group meeting isn't until the 14th.
  expect: plan
  study: method(functional="PBE"); report(lattice_constant(crystal("Ge")))
- say: So referee 2 has struck again. Our positron lifetime data are apparently not enough and they want a number from theory. What I need is the vacancy formation energy in aluminium, in a 2x2x2 supercell, with the neighbours allowed to relax. In eV please, since that's what the rest of Table 3 uses.
  expect: plan
  study: report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))), unit="eV")
- say: Dear colleague, I am writing from the surface chemistry group, where we have been recording desorption traces for some 6 months. For the interpretation it would be most helpful to know the adsorption energy of CO on the top site of Al(111), for a 2x2 slab of 3 layers. I would be grateful to have it in kJ/mol. With kind regards, Annelies
  expect: plan
  study: report(adsorption_energy(surface(crystal("Al"), (1, 1, 1), (2, 2, 3)), "CO", site="top"), unit="kJ/mol")
- say: Before she left, Priya put her last structure in data/slab.xyz, and honestly nobody knows whether she ever finished optimising it. Don't move anything, I'd like to see it just as she left it. Can you just tell me the forces on the atoms? Then I'll decide what to do.
  expect: plan
  study: report(forces(structure("data/slab.xyz")))
- say: ok so i'm fitting a toy force field (long story, TIP3P let me down) and need one reference point. the two waters are in "my dimer.xyz". could you get me the binding energy at exactly that geometry, PBE with D3, kcal/mol? cheers, coffee's on me
  expect: plan
  study: method(functional="PBE", dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")
- say: I'm teaching the solid state course this term, 120 students, heaven help me. Last year I showed them GaAs from a scanned textbook figure and it was unreadable. This time I'd like a band structure of silicon that we computed ourselves. Plain LDA is fine, I'll explain to them why it comes out wrong.
  expect: plan
  study: method(functional="LDA"); report(band_structure(crystal("Si")))
- say: We had an argument at lunch about why our smoke particles always come out as little cubes, and I said I'd settle it with numbers. Would you compute the surface energy of MgO for the (100) and the (110) face? J/m^2 if you can, so that the ceramics people will believe me.
  expect: plan
  study: report(surface_energy(crystal("MgO"), miller=[(1, 0, 0), (1, 1, 0)]), unit="J/m^2")
- say: Hi, it's Tomasz from the high pressure lab. Our neon loading failed again, so I have a free afternoon for the proposal. One number is missing from it, the bulk modulus of diamond. Could you get that from an equation of state with a 6x6x6 k-point mesh? You can use 2 nodes of our allocation.
  expect: plan
  study:
  - method(kpoints=(6, 6, 6)); report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))
  - method(kpoints=(6, 6, 6)); report(equation_of_state(crystal("diamond")))
- say: Sorry to bother you again, I'm the new rotation student. My supervisor says I should stop drawing things in ChemDraw and trusting the angles. Could you please optimise hydrogen sulfide with B3LYP and send me the bond lengths and the angle? I did ammonia in a class once but that's all my experience.
  expect: plan
  study:
  - method(functional="B3LYP"); report(relax(molecule("hydrogen sulfide")))
  - method(functional="B3LYP"); report(geometry(relax(molecule("hydrogen sulfide"))))
- say: We're setting up a Stark deflection experiment, with the beam seeded in argon at 3 bar, and I have to estimate how far the molecules will swing. The species is acetonitrile. Please relax it first and then give me the dipole moment, with PBE0 throughout. Thanks a million.
  expect: plan
  study: method(functional="PBE0"); report(dipole(relax(molecule("acetonitrile"))))
- say: I know, I know, Kohn-Sham levels aren't the real thing, you've told me 100 times. But I only want a trend for one slide. Give me the HOMO-LUMO gaps of benzene, naphthalene and anthracene in eV and I promise not to overinterpret them.
  expect: plan
  study:
  - report(gap(molecule(["benzene", "naphthalene", "anthracene"])), unit="eV")
  - report(gap(relax(molecule(["benzene", "naphthalene", "anthracene"]))), unit="eV")
- say: Back in 1994 I did all this in Gaussian and never had to think about grids, so bear with an old man. Before we start anything serious I want to see that the total energy of carbon monoxide is converged. Try hgrid 0.5, 0.45, 0.4, 0.35 and 0.3, and stop once it has settled to within 1 mHa.
  expect: plan
  study: report(converge(energy(molecule("CO"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))
- say: For the introduction of my thesis I want to show the famous overbinding with my own numbers rather than just citing it. My officemate already used O2 for hers, so let's do something else. Could I have the atomization energy of methane with LDA, PBE and BLYP, in kcal/mol? Submission is in 5 weeks, argh.
  expect: plan
  study:
  - report(atomization_energy(molecule("methane"), functional=["LDA", "PBE", "BLYP"]), unit="kcal/mol")
  - report(atomization_energy(molecule("methane"), relax=True, functional=["LDA", "PBE", "BLYP"]), unit="kcal/mol")
- say: Our crystals out of toluene show the rings packed face to face, and I'd like a feel for what that is worth in the simplest model. Take two benzenes stacked at 3.4, 3.7, 4.0 and 4.3 angstrom and give me the binding energy at each. Do put the D3 correction on, otherwise I gather it's pointless.
  expect: plan
  study: method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.3])))
- say: Hey, a question came up in my tutorial and I bluffed, so now I need to check. We'd been talking about butane and somebody asked about the C2H6O isomers. Optimise ethanol and dimethyl ether and tell me how far the ether's energy lies above the alcohol's, in kJ/mol. Just electronic energies, nothing thermal.
  expect: plan
  study:
  - report(energy(relax(molecule("dimethyl ether"))) - energy(relax(molecule("ethanol"))), unit="kJ/mol")
  - report(reaction_energy(["ethanol"], ["dimethyl ether"], relax=True), unit="kJ/mol")
- say: The cluster was reinstalled over the weekend and the admins swear that nothing has changed. I don't believe them. As a sanity check, would you run a single point energy of formaldehyde with BLYP at hgrid 0.35? One node and 20 minutes should be plenty, and I'll compare it with my notebook.
  expect: plan
  study: method(functional="BLYP", hgrid=0.35); report(energy(molecule("formaldehyde")))
- say: How hard is it to squeeze bulk MgO uniformly? I'm after the usual number in GPa.
  expect: plan
  study:
  - report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))
  - report(equation_of_state(crystal("MgO")))
- say: What's the least energy an electron needs to escape into vacuum through the (100) face of aluminium?
  expect: plan
  study:
  - report(work_function(surface(crystal("Al"), (1, 0, 0))))
  - report(work_function(surface(crystal("Al"), (1, 0, 0)), relax=True))
- say: Left to itself, how long does the edge of the cubic cell of rock salt NaCl want to be?
  expect: plan
  study:
  - report(lattice_constant(crystal("NaCl")))
  - report(relax_cell(crystal("NaCl")))
- say: I wonder how strongly one water molecule sticks when it lands on top of a magnesium of MgO(100). A 2x2 patch, two layers deep, will do.
  expect: plan
  study: report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0), (2, 2, 2)), "water", site="Mg"))
- say: Tell me what it costs to swap one atom of a 2x2x2 silicon supercell for germanium.
  expect: plan
  study: report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "Ge"))
- say: In "my dimer.xyz", does one water end up with some of the other's electrons? How much per molecule?
  expect: plan
  study:
  - report(fragment_charges(structure("my dimer.xyz")))
  - report(fragment_charges(structure("my dimer.xyz"), by="molecule"))
- say: In crystalline diamond, how far above the top of the valence band do the conduction states begin?
  expect: plan
  study: report(band_gap(crystal("diamond")))
- say: Let the atoms in water.xyz settle until nothing is pulling on them, and show me where they end up.
  expect: plan
  study: report(relax(structure("water.xyz")))
- say: How lopsided is the charge in chloromethane? In debye, if you would.
  expect: plan
  study:
  - report(dipole(molecule("chloromethane")))
  - report(dipole(relax(molecule("chloromethane"))))
- say: Suppose I tore an ethylene molecule completely apart into six free atoms. How much energy would I have to put in?
  expect: plan
  study:
  - report(atomization_energy(molecule("ethylene")))
  - report(atomization_energy(molecule("ethylene"), relax=True))
- say: Just how bent is SO2 when it's sitting at its minimum?
  expect: plan
  study:
  - report(relax(molecule("SO2")))
  - report(geometry(relax(molecule("SO2")), measures="angles"))
- say: For pyridine, what's the spacing between the last filled level and the first empty one?
  expect: plan
  study:
  - report(gap(molecule("pyridine")))
  - report(gap(relax(molecule("pyridine"))))
- say: What does it take to knock one electron out of ammonia, so fast that the nuclei have no time to move?
  expect: plan
  study:
  - report(ionisation_energy(molecule("ammonia")))
  - report(ionisation_energy(relax(molecule("ammonia"))))
- say: How far apart do the two nuclei in F2 like to sit, according to LDA and according to PBE0?
  expect: plan
  study: report(relax(molecule("F2"), functional=["LDA", "PBE0"]))
- say: Of HF, HCl and HBr, which one is the most polar?
  expect: plan
  study:
  - report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))
  - report(highest(dipole(relax(molecule(["HF", "HCl", "HBr"])))))
  - report(dipole(molecule(["HF", "HCl", "HBr"])))
  - report(ranked(dipole(molecule(["HF", "HCl", "HBr"])), descending=True))
- say: Do two methanes hold on to each other at all with their centres 3.8 Å apart, and by how much? Use D3.
  expect: plan
  study: method(dispersion="d3"); report(binding_energy(dimer("methane", distance=3.8)))
- say: LiF a0, LDA
  expect: plan
  study: method(functional="LDA"); report(lattice_constant(crystal("LiF")))
- say: DOS bulk Al, 8x8x8 kpts
  expect: plan
  study: method(kpoints=(8, 8, 8)); report(density_of_states(crystal("Al")))
- say: O vacancy Ef, MgO 2x2x2, singlet
  expect: plan
  study: report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="O", multiplicity=1))
- say: Al(111) surf. energy, 5 layers
  expect: plan
  study:
  - report(surface_energy(crystal("Al"), miller=(1, 1, 1), layers=5))
  - report(surface_energy(surface(crystal("Al"), (1, 1, 1), layers=5)))
- say: Eads H / Al(100) 2x2x4, bridge
  expect: plan
  study: report(adsorption_energy(surface(crystal("Al"), (1, 0, 0), (2, 2, 4)), "H", site="bridge"))
- say: water.xyz -> HOMO cube
  expect: plan
  study: report(orbital_cube(structure("water.xyz"), orbital="HOMO"))
- say: fragment purities, "my dimer.xyz"
  expect: plan
  study: report(fragment_purity(structure("my dimer.xyz")))
- say: relax data/slab.xyz, Mg frozen
  expect: plan
  study: report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))
- say: PH3 opt pbe0
  expect: plan
  study: method(functional="PBE0"); report(relax(molecule("PH3")))
- say: acetone dipole?
  expect: plan
  study:
  - report(dipole(molecule("acetone")))
  - report(dipole(relax(molecule("acetone"))))
- say: furan H-L gap, PBE vs BLYP
  expect: plan
  study:
  - report(gap(molecule("furan"), functional=["PBE", "BLYP"]))
  - report(gap(relax(molecule("furan"), functional=["PBE", "BLYP"])))
- say: CO2 atomisation kJ/mol thx
  expect: plan
  study:
  - report(atomization_energy(molecule("CO2")), unit="kJ/mol")
  - report(atomization_energy(molecule("CO2"), relax=True), unit="kJ/mol")
- say: Etot HCN, crmult 5/6/7
  expect: plan
  study: report(energy(molecule("HCN"), crmult=[5, 6, 7]))
- say: triplet CH2 geom
  expect: plan
  study: report(relax(molecule("CH2", multiplicity=3)))
- say: SP hydroxide, implicit water
  expect: plan
  study: method(solvent="water"); report(energy(molecule("hydroxide")))
- say: 'N2 E(r): 1.0 1.05 1.1 1.15 1.2 Å'
  expect: plan
  study: report(energy(set_distance(molecule("N2"), [1.0, 1.05, 1.1, 1.15, 1.2])))
- say:
  - Could you find the lattice constant of silicon with PBE?
  - Looks a bit large to me. Put LDA next to it.
  expect: plan
  study: report(lattice_constant(crystal("Si"), functional=["PBE", "LDA"]))
- say:
  - Work function of Al(111), please.
  - Oops, the sample is actually the (110) face.
  expect: plan
  study: report(work_function(surface(crystal("Al"), (1, 1, 0))))
- say:
  - I need the adsorption energy of CO on the Mg site of MgO(100), 2x2 with 3 layers.
  - the paper we're comparing with used LDA, so we'd better do the same
  expect: plan
  study: method(functional="LDA"); report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0), (2, 2, 3)), "CO", site="Mg"))
- say:
  - Vacancy formation energy in a 3x3x3 supercell of Al.
  - That'll take forever. Skip the relaxation.
  expect: plan
  study: report(vacancy_energy(supercell(crystal("Al"), (3, 3, 3)), relax=False))
- say:
  - What's the dipole of the structure in water.xyz?
  - And now the same for "my dimer.xyz" instead.
  expect: plan
  study: report(dipole(structure("my dimer.xyz")))
- say:
  - band gap of bulk GaAs
  - nice, can I see the whole band structure as well
  expect: plan
  study: report(band_gap(crystal("GaAs"))); report(band_structure(crystal("GaAs")))
- say:
  - Give me the net charge on each fragment of "my dimer.xyz".
  - I would also like the bond order between them.
  expect: plan
  study: report(fragment_charges(structure("my dimer.xyz"))); report(bond_orders(structure("my dimer.xyz")))
- say:
  - Total energy of bulk aluminium with a 4x4x4 k mesh.
  - I don't trust that for a metal. Go to 10x10x10, with a smearing of 0.01 Ha.
  expect: plan
  study: method(kpoints=(10, 10, 10), smearing=0.01); report(energy(crystal("Al")))
- say:
  - Dipole moment of formamide, please.
  - Hmm, would you optimise the geometry before taking it?
  expect: plan
  study: report(dipole(relax(molecule("formamide"))))
- say:
  - HOMO-LUMO gap of thiophene with LDA
  - throw in furan and pyrrole too
  expect: plan
  study: method(functional="LDA"); report(gap(molecule(["thiophene", "furan", "pyrrole"])))
- say:
  - What is the atomization energy of ammonia?
  - I'm an organic chemist, I only think in kcal/mol.
  expect: plan
  study: report(atomization_energy(molecule("ammonia")), unit="kcal/mol")
- say:
  - Optimise O2 for me.
  - Right, and the superoxide anion in its place?
  expect: plan
  study:
  - report(relax(molecule("O2", charge=-1)))
  - report(relax(molecule("superoxide")))
- say:
  - Energy of ethane at hgrid 0.45 and 0.4.
  - Still moving. Extend the series with 0.35 and 0.3.
  expect: plan
  study: report(energy(molecule("ethane"), hgrid=[0.45, 0.4, 0.35, 0.3]))
- say:
  - Binding energy of two ethylenes stacked 3.8 angstrom apart, with D3.
  - How does it come out with no dispersion correction? Just that one.
  expect: plan
  study:
  - method(dispersion="none"); report(binding_energy(dimer("ethylene", distance=3.8)))
  - report(binding_energy(dimer("ethylene", distance=3.8)))
- say:
  - Please relax methanol using BLYP.
  - My boss insists on B3LYP, so change that. Sorry!
  expect: plan
  study: method(functional="B3LYP"); report(relax(molecule("methanol")))
- say:
  - Where is the HOMO of phenol, in eV?
  - Scrap that, it's the LUMO that matters here.
  expect: plan
  study: report(lumo(molecule("phenol")), unit="eV")
- say: PBE always underestimates it, so please do the band gap of bulk silicon with PBE0.
  expect: ask
- say: We've got neutron beam time in March. Could you send the phonon dispersion of MgO along Gamma-X beforehand?
  expect: ask
- say: bcc iron, lattice constant and bulk modulus
  expect: ask
- say: How strongly does it adsorb on Al(111)?
  expect: ask
- say: Dope a 2x2x2 silicon supercell and tell me what the substitution costs.
  expect: ask
- say: Please optimise all the atomic positions in data/slab.xyz, but make sure none of the atoms moves.
  expect: ask
- say: For the photoemission paper I'd like G0W0 quasiparticle bands of diamond.
  expect: ask
- say: Starting from water.xyz, fill a box and get me the density of the liquid at room temperature.
  expect: ask
- say: Could you benchmark the ammonia dimer binding energy at CCSD(T)/aug-cc-pVTZ?
  expect: ask
- say: At what wavelength does naphthalene fluoresce? My sample glows faintly under the lamp.
  expect: ask
- say: dipole of acetone in DMSO pls
  expect: ask
- say: I'd like the optimised geometry of neutral methane as a doublet.
  expect: ask
- say: Hi! Just the HOMO-LUMO gap with PBE, on a fine grid, by tomorrow if at all possible.
  expect: ask
- say: There's a stray peak in my proton spectrum. What chemical shifts would you predict for ethyl acetate?
  expect: ask
- say: Optimise [Fe(H2O)6]2+ and tell me the Fe-O distances.
  expect: ask
- say: Stretch the bond in HCl to the length we talked about and give me the energy there.
  expect: ask
