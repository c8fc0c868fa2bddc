# Model-written and model-labelled. A request with no study should be asked about.
- say: "The conference dinner ended in an argument about carbon monoxide. Somebody insisted that its dipole points the wrong way. Would you calculate it? Relax the bond first, because it's sensitive."
  study: 'report(dipole(relax(molecule("CO"))))'
- say: "We looked at calcium oxide under the microscope and saw nothing interesting. Perhaps its electronic structure is more exciting. Could you plot the density of states? A broadening of 0.2 would be good."
  study: 'report(density_of_states(crystal("CaO"),broadening=0.2))'
- say: "Hydrogen storage is back in fashion. One proposal is to let formic acid fall apart into H2 and CO2. What's the enthalpy of that step? The device would run at 350 K."
  study: 'report(reaction_enthalpy(["formic acid"],["H2", "CO2"],temperature=350))'
- say: "There's a lot of friction in the group about which solvent model to use. I'd like one reference number from you. Take acetamide and work out the solvation energy. The solvent is water."
  study: 'method(solvent="water"); report(solvation_energy(molecule("acetamide")))'
- say: "Radiation damage starts when a hydrogen atom gets knocked off something. Imagine that happening to ammonia. What's the relaxed shape of what remains? It should be neutral."
  study: ['report(relax(remove_atom(molecule("ammonia"),element="H")))', 'report(relax(molecule("NH2")))']
- say: "Our detector's resolution is poor, so precision isn't the point. I just need to know roughly where HBr vibrates. Could you run that? A coarse grid of 0.5 bohr is fine."
  study: 'method(hgrid=0.5); report(frequencies(molecule("HBr")))'
- say: "We extract caffeine in the teaching lab every autumn. The students always ask why it moves into the dichloromethane layer. Can you compute its solvation energy in that solvent? It would make a nice handout."
- say: "I'm comparing Koopmans with delta-SCF for a blog post. Ethylene seems a good victim. Give me its HOMO energy and its vertical ionisation energy. Use PBE0 throughout."
  study: 'method(functional="PBE0"); report(homo(molecule("ethylene"))); report(ionisation_energy(molecule("ethylene")))'
- say: "We have a bottle of DCl that must be thirty years old. I'd like to use it in the rovibrational lab before it's thrown out. Where's the stretch when HCl has deuterium in it? Harmonic is good enough."
  study: 'report(frequencies(set_isotope(molecule("HCl"),"D")))'
- say: "My rate constants are off by a constant factor. I think the culprit is the entropy of ethane. Please recompute it at 800 K. My mechanism file uses cal/mol/K."
  study: 'report(entropy(molecule("ethane"),temperature=800), unit="cal/mol/K")'
- say: "Silicon has been done to death, I know. Still, I need its total energy for a tutorial. Use the 2x2x2 supercell. I'm trying to show how the cost scales."
  study: 'report(energy(supercell(crystal("Si"),(2,2,2))))'
- say: "Potassium is so soft you can cut it with a spatula. I'd love to see that in an equation of state. Could you fit one for the metal? Use a smearing of 0.005 Ha."
  study: 'method(smearing=0.005); report(equation_of_state(crystal("K")))'
- say: "Nitric acid matters a lot in our aerosol model. Two of the inputs are marked as guesses. They are its gas-phase acidity and its standard entropy. Could you replace both with calculated values?"
  study: 'report(gas_phase_acidity(molecule("nitric acid"))); report(entropy(molecule("nitric acid")))'
- say: "The new postdoc has left me a vial with only a date on it. It's a white powder and smells faintly of almonds. Could you calculate its dipole moment? I need it for the inventory."
- say: "The top of data/slab.xyz looks a bit strained to my eye. I'd like to optimise it. The magnesium atoms should stay where they are, though. Stop after 60 steps whatever happens."
  study: 'method(max_steps=60); report(relax(fix_atoms(structure("data/slab.xyz"),element="Mg")))'
- say: "Pyrrole is on tomorrow's quiz. I'd like a picture of its HOMO for the front page. I also need the atomic charges for the answer sheet. Thanks for saving my evening."
  study: 'report(orbital_cube(molecule("pyrrole"))); report(atomic_charges(molecule("pyrrole")))'
- say: "Our group has a tradition of computing something on a new member's first day. Priya chose caffeine, unsurprisingly. She'd like its HOMO-LUMO gap. Two nodes for an hour should be ample."
  study: 'report(gap(molecule("caffeine")))'
- say: "The astrochemists want data on methanimine. They're planning a search in a cold cloud. Could you supply its relaxed structure and the dipole at that structure? Telescope time is in March."
  study: 'report(relax(molecule("methanimine"))); report(dipole(relax(molecule("methanimine"))))'
- say: "The greenhouse lecture is next week. I'd like to show that only some modes of methane absorb. Could you compute the IR intensity of each one? A table is better than a plot here."
  study: 'report(ir_intensities(molecule("methane")))'
- say: "We want to test a new thermostat routine against yours. The starting point is \"my dimer.xyz\". Run 500 steps of dynamics on it. The target temperature is 120 K."
  study: 'report(molecular_dynamics(structure("my dimer.xyz"),steps=500,temperature=120))'
- say: "I'm trying to explain halogen bonding to a biologist. A map of the electrostatic potential usually does the trick. Could you write one out as a cube? Chloromethane will do as the example."
  study: 'report(potential_cube(molecule("chloromethane")))'
- say: "My office mate thinks water is the only interesting molecule. To provoke him I'm working on hydrogen selenide. What's its HOMO energy? Any sensible settings will do."
  study: 'report(homo(molecule("H2Se")))'
- say: "Our negative ion source runs on formic acid. I need its gas-phase acidity to know what it will deprotonate. Can you calculate that? kcal/mol matches the ladder on our wall."
  study: 'report(gas_phase_acidity(molecule("formic acid")), unit="kcal/mol")'
- say: "Crystal shapes depend on which faces are cheap. I'm starting with silver's (100). What's its surface energy? Use a 1x1x6 slab and report J/m^2."
  study: ['report(surface_energy(surface(crystal("Ag"),(1,0,0),(1,1,6))), unit="J/m^2")', 'report(surface_energy(crystal("Ag"),(1,0,0),(1,1,6)), unit="J/m^2")']
- say: "We did a deposition last night and the film peeled right off. It made me curious about single oxygen atoms on aluminium. How strongly does one adsorb on the (111) face? Take the fcc site and a 2x2x3 slab."
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1),(2,2,3)),"O",site="fcc"))'
- say: "Kinetic isotope effects come down to zero-point energy, or so I tell people. I've already got the value for normal methane. What is it when all four hydrogens are deuterium? Wavenumbers would be best."
  study: 'report(zero_point_energy(set_isotope(molecule("methane"),"D",every=True)), unit="cm-1")'
- say: "We measured a mixture of rotamers and can't assign them. It's 1,2-dichloroethane in the gas phase. Which conformer is lowest, and what are the populations? Three candidates should cover it."
  study: 'report(conformer_ranking(molecule("1,2-dichloroethane"),count=3))'
- say: "Peroxides make our safety officer nervous. I'd like to show her how weak the O-O bond is, using hydrogen peroxide as the example. Could you compute the bond dissociation enthalpy? Room temperature is fine."
  study: 'report(bond_dissociation_enthalpy(molecule("H2O2"),elements="O-O"))'
- say: "Our copper samples were irradiated last month. The resistivity suggests lots of missing atoms. What's the formation energy of one such vacancy? Use a 2x2x2 cell and skip the relaxation."
  study: 'report(vacancy_energy(supercell(crystal("Cu"),(2,2,2)),relax=False))'
- say: "The level of noise in our building has been unbearable, so I'm working from home. I've only got my notes on dimethyl ether with me. Could you send its dipole moment? Do it in implicit water."
  study: 'method(solvent="water"); report(dipole(molecule("dimethyl ether")))'
- say: "The brown gas in the demonstration tube fades when we put it on ice. That's NO2 pairing up into N2O4. What's the entropy change of that reaction? The ice bath is 273 K."
  study: 'report(reaction_entropy(["NO2"],["N2O4"],temperature=273))'
- say: "Bond lengths from a scan feel more honest to me than an optimiser. Let's do it for N2. Use 1.04, 1.07, 1.10, 1.13 and 1.16 Å. Then tell me where the minimum falls."
  study: 'report(equilibrium_distance(energy(set_distance(molecule("N2"),[1.04,1.07,1.10,1.13,1.16]))))'
- say: "LiF windows keep turning up in our UV setups. I realised I know nothing about the crystal. What are its lattice constant and its band gap? I know DFT will underestimate the latter."
  study: ['report(lattice_constant(crystal("LiF"))); report(band_gap(crystal("LiF")))', 'fit = equation_of_state(crystal("LiF")); report(fit); report(band_gap(set_lattice_constant(crystal("LiF"), fit)))']
- say: "A new student starts on Monday and I want a warm-up ready. I've picked formaldehyde because it's small and well behaved. Optimise it and give me the frequencies too. She can compare with her own run."
  study: ['report(relax(molecule("formaldehyde"))); report(frequencies(molecule("formaldehyde")))', 'report(relax(molecule("formaldehyde"))); report(frequencies(relax(molecule("formaldehyde"))))']
- say: "Chloroform is in every bottle on my bench. It struck me that I've never calculated anything about it. Let's have its vibrational frequencies and its polarizability. No hurry at all."
  study: 'report(frequencies(molecule("chloroform"))); report(polarizability(molecule("chloroform")))'
- say: "The first-years are about to meet VSEPR. Chlorine trifluoride always upsets them. Could you find its equilibrium geometry? I want real angles on the slide."
  study: 'report(relax(molecule("ClF3")))'
- say: "I was cleaning out a drawer and found a model kit built as allene. The two ends were twisted at right angles, which looked like a mistake. Is that really its shape? Please optimise it and show me."
  study: 'report(relax(molecule("allene")))'
- say: "Our model of antioxidant activity needs a baseline. Phenol is the obvious parent compound. What's the dissociation energy of its O-H bond? I want De, with no zero-point correction."
  study: 'report(bond_dissociation_energy(molecule("phenol"),elements="O-H"))'
- say: "The thermodynamics exam has a question on dissociating chlorine. I need the Gibbs energy of atomization for the model answer. It's Cl2 at 1500 K. Standard pressure."
  study: 'report(atomization_gibbs_energy(molecule("Cl2"),temperature=1500))'
- say: "I'm debugging my own SCF code and want an independent total energy. The test system is lithium hydride, the molecule. Use LDA, since that's all I've implemented. Hartrees, naturally."
  study: 'method(functional="LDA"); report(energy(molecule("LiH")), unit="Ha")'
- say: "Ring strain is the subject of Thursday's class. I'll start with cyclopropane. Can you optimise it with BLYP? I mostly want the C-C length."
  study: 'method(functional="BLYP"); report(relax(molecule("cyclopropane")))'
- say: "We grow SiGe layers and I'd like some feel for the energetics. Start from a 2x1x1 silicon supercell. What does it cost to substitute one germanium? The growers claim it's nearly free."
  study: 'report(substitution_energy(supercell(crystal("Si"),(2,1,1)),"Ge"))'
- say: "I'm parametrising a force field and the deadline is giving me a lot of stress. The next molecule on my list is acetonitrile. I need its dipole and its polarizability. Default settings are fine."
  study: 'report(dipole(molecule("acetonitrile"))); report(polarizability(molecule("acetonitrile")))'
- say: "A student asked whether ozone is stable with respect to the elements. I gave a vague answer about kinetics. What's its Gibbs energy of formation? Stratospheric temperature would be a nice touch, so 220 K."
  study: 'report(formation_gibbs_energy(molecule("ozone"),temperature=220))'
- say: "The superoxide ion turns up everywhere in my biochemistry reading. Nobody ever says how long its bond is. Could you find out? It's just O2 with a charge of -1."
  study: ['report(relax(molecule("O2",charge=-1)))', 'report(relax(molecule("superoxide")))']
- say: "I want to do this one really carefully. The system is a single neutral water molecule. Get its energy with a charge of +2, keeping all ten electrons. That's what the assignment says."
- say: "Our workshop machined the new sample holder out of aluminium. Its peaks now show up in every diffraction pattern we take. What lattice constant does DFT give for that metal? Use an 8x8x8 k-mesh."
  study: 'method(kpoints=(8,8,8)); report(lattice_constant(crystal("Al")))'
- say: "I tried to fit a torsion potential and got nonsense. The molecule is hydrogen peroxide. Could you give me single-point energies at dihedrals of 0, 45, 90, 135 and 180? Keep the rest of it rigid."
  study: 'report(energy(set_dihedral(molecule("H2O2"),[0,45,90,135,180])))'
- say: "I'd like to add some dynamics to my talk. Methanol would be the molecule. Run it at the same temperature as our experiment. I'd have to ask the technician what that was."
- say: "We've been trying to steer a beam of fluoromethane with a hexapole all week. The focusing voltage is nowhere near what the previous student wrote down. Could you get me its dipole moment? PBE0 if that's not too slow."
  study: ['method(functional="PBE0"); report(dipole(molecule("fluoromethane")))', 'method(functional="PBE0"); report(dipole(relax(molecule("fluoromethane"))))']
- say: "I'm working on a fragment method and need a toy case. The file is \"my dimer.xyz\". How much net charge ends up on each molecule? I expect it's tiny."
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "Keto-enol tautomerism is slow without a catalyst, we always say. I'd like to see how slow for vinyl alcohol going to acetaldehyde. Can you find the barrier with a nudged elastic band? Report it in kJ/mol."
  study: 'report(neb(molecule("vinyl alcohol"),molecule("acetaldehyde")), unit="kJ/mol")'
- say: "The organic electronics people have adopted me. They keep asking about thiophene as if I knew it personally. Please get me its HOMO and its LUMO. They think in eV."
  study: ['report(homo(molecule("thiophene"))); report(lumo(molecule("thiophene")))', 'report(homo(molecule("thiophene")), unit="eV"); report(lumo(molecule("thiophene")), unit="eV")']
- say: "I was reading about the first maser on the train. The whole device depends on ammonia turning itself inside out. How high is the barrier for that? Wavenumbers would suit the context."
  study: 'report(inversion_barrier(molecule("ammonia")), unit="cm-1")'
- say: "There's a potential collaboration with an atmospheric group. They study how SO2 captures electrons. What's its vertical electron affinity? A quick answer would make a good impression."
  study: 'report(electron_affinity(molecule("SO2")))'
- say: "Our simulation cell needs a sanity check. I've built germanium with a lattice constant of 5.70 Å. What's the band gap at that size? I fear it may be zero."
  study: 'report(band_gap(crystal("Ge",lattice_constant=5.70)))'
- say: "The methyl group in acetaldehyde gives us tunnelling splittings. To model them I need the barrier to its rotation. Can you scan it in steps of 15 degrees? It's the C-C bond, obviously."
  study: 'report(rotation_barrier(molecule("acetaldehyde"),elements="C-C",angle_step=15))'
- say: "The airbag lecture always wakes people up. This year I'm adding a bit on why nitrogen is such a stable product. What's the atomization energy of N2? Use the nlcc pseudopotentials, which I'm told are better for it."
  study: 'method(pseudopotential="nlcc"); report(atomization_energy(molecule("N2")))'
- say: "I'm trying to show a periodic trend without just quoting the book. Take the atoms Li, Be, B and C. Rank them by ionisation energy, lowest first. I'm hoping the kink shows up."
  study: 'report(ranked(ionisation_energy(molecule(["Li", "Be", "B", "C"]))))'
- say: "We bubble nitrogen through everything to keep it fresh. The actual solute is imidazole, dissolved in ethanol. What's its solvation energy there? I'd like kJ/mol."
  study: 'method(solvent="ethanol"); report(solvation_energy(molecule("imidazole")), unit="kJ/mol")'
- say: "The cyanide ion is isoelectronic with half the things I teach. I'd like its bond length for a comparison table. Its stretching frequency should go in too. Gas phase, no counterion."
  study: ['report(relax(molecule("CN-"))); report(frequencies(molecule("CN-")))', 'report(relax(molecule("CN-"))); report(frequencies(relax(molecule("CN-"))))']
- say: "The microwave spectrum has more lines than one structure can explain. The compound is 1-propanol. Could you rank its conformers for me? The populations should be for 250 K."
  study: 'report(conformer_ranking(molecule("1-propanol"),temperature=250))'
- say: "I'm on a train with terrible wifi, so I'll be brief. Gallium arsenide, compressed by 3% in every direction. I need its band structure. I'll look when I get to the hotel."
  study: 'report(band_structure(strained(crystal("GaAs"),-3)))'
- say: "The photoelectron spectrometer has been drifting since the power cut. We normally calibrate on argon, but today's sample is furan. Where should the sample's first ionisation energy be? I mean the vertical one."
  study: 'report(ionisation_energy(molecule("furan")))'
- say: "Methanol synthesis is usually drawn as a sequence of hydrogenations. It goes from CO through formaldehyde to methanol. Can you give me the energy profile along that? Use H2 as the reference for the added atoms."
  study: 'report(energy_profile(["CO", "formaldehyde", "methanol"],references=["H2"]))'
- say: "Two isomers came out of the same prep and I can't decide which is the thermodynamic one. One is acetone and the other is propanal. Relax both and tell me which is lower in energy. I have a bet on the ketone."
  study: ['report(lowest(energy(relax(molecule(["acetone", "propanal"])))))', 'report(ranked(energy(relax(molecule(["acetone", "propanal"])))))']
- say: "I saw a claim that NF3 barely inverts at all. That surprised me, given how floppy ammonia is. Could you compute the barrier for the fluoride, NF3? kJ/mol is fine."
  study: 'report(inversion_barrier(molecule("NF3")), unit="kJ/mol")'
- say: "The process engineers are keen on the water-gas shift. That's CO and steam going to CO2 and hydrogen. They need the reaction enthalpy and the reaction free energy. Both at 600 K, please."
  study: 'report(reaction_enthalpy(["CO", "water"],["CO2", "H2"],temperature=600)); report(reaction_gibbs_energy(["CO", "water"],["CO2", "H2"],temperature=600))'
- say: "I'm putting together a slide on wide-gap materials. Silicon carbide is the star of the show. Could I have its band structure, and the density of states to go next to it? The audience is mostly engineers."
  study: 'report(band_structure(crystal("SiC"))); report(density_of_states(crystal("SiC")))'
- say: "The undergraduates built a calorimeter out of two coffee cups. They burned ethanol under it and got a laughable result. What should the enthalpy of that combustion be? Treat everything as a gas, with CO2 and water as products."
  study: 'report(reaction_enthalpy(["ethanol", "O2"],["CO2", "water"]))'
- say: "The mass spec keeps showing a strong M+1 for methylamine. I suppose it's simply very basic. Could you put a number on its proton affinity? That would reassure my student."
  study: 'report(proton_affinity(molecule("methylamine")))'
- say: "A collaborator sent over water.xyz with no explanation. He says it's converged, but he says that about everything. Can you check the forces on it? Please don't move anything."
  study: 'report(forces(structure("water.xyz")))'
- say: "I'm writing a problem set on the third law. The students get a table for hydrogen chloride and have to integrate it. What absolute entropy should they end up with? The table stops at 350 K, so use that."
  study: 'report(entropy(molecule("HCl"),temperature=350))'
- say: "Fluorine is the medicinal chemist's answer to everything. Suppose I take benzene and replace one hydrogen with it. Where does the HOMO end up? No need to reoptimise."
  study: 'report(homo(substitute(molecule("benzene"),"F",element="H")))'
- say: "There's been a shift in priorities since the new head arrived. Now it's all about ammonia as a hydrogen carrier. What's the free energy of cracking it back to N2 and H2? Assume 800 K."
  study: 'report(reaction_gibbs_energy(["ammonia"],["N2", "H2"],temperature=800))'
- say: "The oven in our lab only goes to 500 K, which is irrelevant, because the reformer runs at 1050 K. In there methane and steam become CO and hydrogen. Is that favourable at the reformer's temperature? I need the free energy."
  study: 'report(reaction_gibbs_energy(["methane", "water"],["CO", "H2"],temperature=1050))'
- say: "Catalyst poisoning is the theme of this year's summer school. My demo has carbon monoxide sitting on Pt(111). What's the adsorption energy? Use the top site of a 2x2x3 slab."
  study: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1),(2,2,3)),"CO",site="top"))'
- say: "Our sodium lamp finally died after 20 years. In its honour I'd like to do a calculation on the atom. What's its ionisation energy? Put it in cm-1 as the old spectroscopists would."
  study: 'report(ionisation_energy(molecule("Na")), unit="cm-1")'
- say: "We finally got the fluorimeter aligned. Anthracene is our standard and it glows beautifully. Could you compute its emission wavelength? I'd like to check the calibration against it."
- say: "I'm not convinced that splitting a system into molecules is always legitimate. Take \"my dimer.xyz\" as the simplest case. What purity do the fragments have? If they fail here I'll give up on the idea."
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: "Acetylene torches are part of the safety induction I now have to give. I'd like a couple of facts about the molecule. What's its enthalpy of formation, and what's its Gibbs energy of formation? Both should be alarmingly positive."
  study: 'report(formation_enthalpy(molecule("acetylene"))); report(formation_gibbs_energy(molecule("acetylene")))'
- say: "We're making a spin-crossover material. The core is an iron(II) ion with six ammonia ligands. Could you optimise it? I have no idea what the electrons are doing."
- say: "The positron people downstairs measure defects in quenched aluminium. They asked me what it costs to form a vacancy in it. Could you work that out? A 2x2x2 supercell should be OK for a first go."
  study: 'report(vacancy_energy(supercell(crystal("Al"),(2,2,2))))'
- say: "I cleaned the gas cell with acetone and now I don't trust any of my peaks. The sample itself is nitrous oxide. What should its infrared spectrum look like? A line width of 10 cm-1 would resemble ours."
  study: 'report(ir_spectrum(molecule("N2O"),line_width=10))'
- say: "Our 3D printer is idle and I'd like a desk ornament. The electron density of benzene would look good. Can you export it as a cube file? I'll pick the isosurface later."
  study: 'report(density_cube(molecule("benzene")))'
- say: "I need a chemical potential for a surface phase diagram. The gas is O2. Could you get its Gibbs energy? The chamber is at 900 K and 0.001 bar."
  study: 'report(gibbs_energy(molecule("O2"),temperature=900,pressure=0.001))'
- say: "Our thermal transport model needs input. The material is plain silicon. Could you compute the full phonon dispersion? Gamma to X to L would do."
- say: "We ordered heavy water and it arrived this morning. Before I put the vapour in the spectrometer I'd like to know where to look. What are its vibrational frequencies? Both hydrogens are deuterium, of course."
  study: 'report(frequencies(set_isotope(molecule("water"),"D",every=True)))'
- say: "Someone in the next lab swears by CCSD(T), but I have neither the time nor the patience. I just want a rough atomization energy. It's for ethylene. Plain PBE will do."
  study: 'method(functional="PBE"); report(atomization_energy(molecule("ethylene")))'
- say: "Carbenes came up in journal club and I bluffed my way through. Now I'd like to actually know the singlet-triplet gap. Do it for plain methylene. Let both states relax."
  study: 'report(spin_gap(molecule("CH2"),relax=True))'
- say: "A poster at the meeting had beautiful results on acetamide. I'd like to check two of them before I cite it. One was the dipole and the other the HOMO energy. They used BLYP."
  study: 'method(functional="BLYP"); report(dipole(molecule("acetamide"))); report(homo(molecule("acetamide")))'
- say: "The fume hood alarm has gone off three times today. Each time it was somebody opening the pyrrolidine. While we wait outside, could you compute its proton affinity? I might as well learn something about it."
  study: 'report(proton_affinity(molecule("pyrrolidine")))'
- say: "Copper is the first thing I try in any new code. It tells me a lot about the numerical quality. Please give me the lattice constant and the density of states. Use a 10x10x10 mesh for both."
  study: 'method(kpoints=(10,10,10)); report(lattice_constant(crystal("Cu"))); report(density_of_states(crystal("Cu")))'
- say: "My kinetic model keeps blowing up, and I suspect the thermo data. The worst offender is the methyl radical. Can you recompute its entropy and heat capacity? The flame is at 1500 K."
  study: 'report(entropy(molecule("CH3"),temperature=1500)); report(heat_capacity(molecule("CH3"),temperature=1500))'
- say: "A brewer I know asked why wine turns to vinegar. I simplified it to ethanol plus O2 giving acetic acid and water, all as gases. What's the Gibbs energy of that? He won't care about the conditions."
  study: 'report(reaction_gibbs_energy(["ethanol", "O2"],["acetic acid", "water"]))'
- say: "The chair of my committee is fond of helium dimers. I'd like to have a curve ready in case he asks. What's the binding energy at 2.8, 3.0 and 3.4 Å? Add D3 or it'll be meaningless."
  study: 'method(dispersion="d3"); report(binding_energy(dimer(molecule("He"),distance=[2.8,3.0,3.4])))'
- say: "I found an old MO diagram in a textbook with the sigma and pi levels swapped. It's the one for N2. Could you list the orbital energies? I want to write to the publisher."
  study: 'report(orbital_energies(molecule("N2")))'
- say: "My supervisor wants numbers that match his 1998 paper exactly. He used MP2 with a 6-31G* basis on pyrrole. Could you repeat the optimisation at that level? He will check every digit."
- say: "We're designing a permanent magnet and started with the basics. Bulk cobalt is the reference. What's its lattice constant? I haven't looked into the magnetic side at all."
- say: "The solution to my convergence trouble may be just more patience. The system is the NO2 radical. Please get its total energy, allowing up to 400 iterations. Everything else can stay at the default."
  study: 'method(itermax=400); report(energy(molecule("NO2")))'
- say: "Magnesium is hexagonal, and people say its c/a is nearly ideal. I'd like to see whether DFT agrees. Relax the cell for me, please. No external pressure."
  study: 'report(relax_cell(crystal("Mg")))'
- say: "I keep telling undergraduates that rotation about single bonds is free. One of them, quite rightly, challenged me about ethane. How large is the barrier really? Give it in kcal/mol, since that's what their book uses."
  study: 'report(rotation_barrier(molecule("ethane")), unit="kcal/mol")'
- say: "Battery people talk about lithium as though it were exotic. To me it's the simplest metal there is. Could I see its band structure? Sixty points along the path would be nice."
  study: 'report(band_structure(crystal("Li"),points=60))'
- say: "Our column separates by polarity, more or less. The three things in the mixture are acetone, diethyl ether and acetonitrile. Put them in order of dipole moment, smallest first. I'll see if the retention times agree."
  study: 'report(ranked(dipole(molecule(["acetone", "diethyl ether", "acetonitrile"]))))'
- say: "Glycine behaves very differently once it's wet. I'd like to optimise it in implicit water. Add D3 as well. I'm not expecting it to turn into the zwitterion by itself."
  study: 'method(solvent="water",dispersion="d3"); report(relax(molecule("glycine")))'
- say: "A company sent us a sample of very pure calcium. It tarnished before we could measure anything. Could you calculate its equation of state instead? Strains of -4, -2, 0, 2 and 4 percent should bracket the minimum."
  study: 'report(equation_of_state(crystal("Ca"),strains=[-4,-2,0,2,4]))'
- say: "The reaction from the referees was mostly positive. One of them does want an electron affinity, though. The species in question is the hydroxyl radical. Please make it adiabatic."
  study: 'report(electron_affinity(molecule("OH"),relax=True))'
- say: "Hydronium gets drawn flat in half the books I own. I have a feeling that's wrong. Please optimise it so I can see. B3LYP would be my preference."
  study: 'method(functional="B3LYP"); report(relax(molecule("hydronium")))'
- say: "My rotor code needs an origin. The coordinates are in water.xyz. Where's the centre of mass? There's no need for any DFT."
  study: 'report(measure(structure("water.xyz"),measures="centre_of_mass"))'
- say: "Radio astronomers see far more HNC than they have any right to. It ought to turn into HCN eventually. How high is the barrier on that path? Seven images should resolve it."
  study: 'report(neb(molecule("HNC"),molecule("HCN"),images=7))'
- say: "A database gave me the SMILES CC(=O)OC and nothing else. I'm supposed to judge how polar it is. Would you compute the dipole? Optimise the geometry first, since I don't trust generated ones."
  study: 'report(dipole(relax(smiles("CC(=O)OC"))))'
- say: "Stacking is the topic of my next lecture. I'd like to use two benzenes face to face. What's their binding energy? Put them 3.9 Å apart and switch on D3."
  study: 'method(dispersion="d3"); report(binding_energy(dimer(molecule("benzene"),distance=3.9)))'
- say: "My daughter asked me why the sky is blue and I got carried away. Apparently it all comes down to the polarizability of N2. Can you calculate that for me? She's nine, so no pressure."
  study: 'report(polarizability(molecule("N2")))'
- say: "I'm building a Mulliken electronegativity table for fun. Sulfur is the atom I'm missing. Could you give me both the ionisation energy and the electron affinity? I'll average them myself."
  study: 'report(ionisation_energy(molecule("S"))); report(electron_affinity(molecule("S")))'
- say: "My camping stove ran out halfway through dinner. That got me wondering how much heat butane gives when it burns to CO2 and steam. Can you compute the enthalpy? kJ/mol, please."
  study: 'report(reaction_enthalpy(["butane", "O2"],["CO2", "water"]), unit="kJ/mol")'
- say: "I've been asked to referee a paper with a suspicious number in it. The authors say hydrogen cyanide is a stronger gas-phase acid than I remember. Could you compute its acidity independently? I won't cite you, I promise."
  study: 'report(gas_phase_acidity(molecule("HCN")))'
- say: "I'd like to look at water on gold for a sensor project. The literature is a mess. Could you compute the adsorption energy? I haven't thought about the face, the slab or where it sits."
- say: "There's a gap in my thesis where the thermochemistry should be. The chapter is about ketene, and the committee meets on Friday. What's its enthalpy of formation? I'd like kJ/mol."
  study: 'report(formation_enthalpy(molecule("ketene")), unit="kJ/mol")'
- say: "The core of our argument is that the nitrogen in methylamine flips quickly. We never actually put a number on it. What's the barrier? meV would fit the rest of the manuscript."
  study: 'report(inversion_barrier(molecule("methylamine")), unit="meV")'
- say: "Somebody left a cylinder of silane in the corridor, which caused some excitement. Afterwards we wondered how strong its Si-H bond is. Could you give the bond enthalpy? kcal/mol, if you would."
  study: 'report(bond_dissociation_enthalpy(molecule("silane"),elements="Si-H"), unit="kcal/mol")'
- say: "The ion trap is loaded with sodium today. My colleague wonders how much the bare Na+ would be stabilised in solution. Can you estimate that with the implicit model? He means water."
  study: 'method(solvent="water"); report(solvation_energy(molecule("Na+")))'
- say: "I need to quote one difference in my introduction. It's how much more polarizable CS2 is than CO2. Could you subtract the two for me? The individual numbers don't matter."
  study: 'report(polarizability(molecule("CS2"))-polarizability(molecule("CO2")))'
- say: "I spent the morning on a column and my brain has evaporated. I need something simple to feel productive. How about the total energy of a neon atom? Use a 0.3 bohr grid."
  study: 'method(hgrid=0.3); report(energy(molecule("Ne")))'
- say: "My partner works in optics and says silver mirrors are the best. I wondered what the metal's bands look like. Could you plot them with LDA? It's purely for a dinner conversation."
  study: 'method(functional="LDA"); report(band_structure(crystal("Ag")))'
- say: "The NMR facility has a three-week queue. All I need is to confirm that I've made ethyl acetate. Can you predict its carbon shifts? The solvent would be CDCl3."
- say: "Spectroscopists quote D0 and theorists quote De, and I always confuse them. This time I want the spectroscopists' one. The molecule is H2. So that's the atomization enthalpy at 0 K."
  study: 'report(atomization_enthalpy(molecule("H2"),temperature=0))'
- say: "We're benchmarking against a very precise measurement. Hydrogen's ionisation energy is 13.598 eV. Compute it for the atom and subtract that value. I want to see the self-interaction error in the raw."
  study: 'report(ionisation_energy(molecule("H"))-quantity(13.598,"eV"))'
- say: "We had a power spike and lost a week of output. The only thing I urgently need back is an enthalpy. It was for propane at 400 K. The functional was BLYP."
  study: 'method(functional="BLYP"); report(enthalpy(molecule("propane"),temperature=400))'
- say: "I have a hunch that phenoxide spreads its charge into the ring. Start from phenol and remove the acidic proton. Then give me the Mulliken charges. The geometry can stay as it is."
  study: 'report(atomic_charges(deprotonate(molecule("phenol"))))'
- say: "Triplet formaldehyde is supposed to be pyramidal. I read that years ago and never checked. Would you optimise it in that spin state? I'm curious how far the hydrogens droop."
  study: 'report(relax(molecule("formaldehyde",multiplicity=3)))'
- say: "I'm in charge of the tutorial on resonance this term. Formamide is my favourite example. What partial charges do its atoms carry? I want to show the oxygen is really negative."
  study: 'report(atomic_charges(molecule("formamide")))'
- say: "A former student sent me water.xyz as a puzzle. He says something is odd about the geometry. Just measure the angle as it is. Don't run any calculation."
  study: 'report(measure(structure("water.xyz"),measures="angles"))'
- say: "The wafer supplier says our silicon layer is under tension. Their figure is 1.2%, and let's pretend it's the same in all directions. What does the band gap become? I'm only after the trend."
  study: 'report(band_gap(strained(crystal("Si"),1.2)))'
- say: "I'm exploring what happens to a molecule in a strong bend. Carbon dioxide is the victim, held at 150 degrees. What's its LUMO energy like that? People say it plummets."
  study: 'report(lumo(set_angle(molecule("CO2"),150)))'
- say: "I've forgotten all the chemistry I ever knew since moving into management. A report on my desk mentions boron trifluoride as a Lewis acid. Where does its lowest empty orbital lie in energy? I'd like to nod knowingly."
  study: 'report(lumo(molecule("BF3")))'
- say: "The margarine industry is my example of hydrogenation, but fats are too big. So let's use ethylene plus H2 giving ethane. What's the electronic reaction energy? Relax all three first."
  study: 'report(reaction_energy(["ethylene", "H2"],["ethane"],relax=True))'
- say: "Our plasma etcher is fed with CF4. The vendor claims it gets broken all the way down to atoms. How much energy would that take per molecule? Electronvolts, please."
  study: 'report(atomization_energy(molecule("CF4")), unit="eV")'
- say: "I have a stack of old lab reports on the chlorination of methane. They all say that making chloromethane and HCl from it and Cl2 is exothermic. By how much, in enthalpy? I'd like my own number for once."
  study: 'report(reaction_enthalpy(["methane", "Cl2"],["chloromethane", "HCl"]))'
- say: "Sunscreen is my outreach topic this summer. Benzophenone is the classic absorber. Could you compute its UV-visible spectrum? The first five excited states would be enough."
- say: "I've got into a bond-length dispute with a crystallographer. It concerns the C=O in urea. Could you relax the isolated molecule? Report lengths in bohr, just to annoy him."
  study: 'report(relax(molecule("urea")), length_unit="bohr")'
- say: "Our optical cavity picks up a trace of something after every bake-out. I suspect ammonia. Could you simulate its infrared absorption? Make the lines 15 cm-1 wide."
  study: 'report(ir_spectrum(molecule("ammonia"),line_width=15))'
- say: "I'm writing up the section on thiophene. Everything else is finished and the figures look great. Could you calculate the last number I need for it? Then I can finally submit."
- say: "The kids' science fair has a balloon theme. I volunteered to explain why helium warms up so easily. What's its molar heat capacity? I know it's trivial, but I'd like it from the program."
  study: 'report(heat_capacity(molecule("He")))'
- say: "The weak link in our ionic liquid paper is a missing reference value. We need the electron affinity of a chlorine atom. B3LYP was used everywhere else, so use it here. And kJ/mol, please."
  study: 'method(functional="B3LYP"); report(electron_affinity(molecule("Cl")), unit="kJ/mol")'
- say: "Our lamp puts out photons of 10 eV. The mixture contains benzene, methanol, acetone and water. Which of them have an ionisation energy below that? Those are the ones the detector will see."
  study: 'report(within(ionisation_energy(molecule(["benzene", "methanol", "acetone", "water"])),below="10 eV"))'
- say: "I've been roped into a project on sulfur in fuels. Methanethiol is our model compound. Could you find the C-S bond dissociation energy, and the ionisation energy as well? They'll go in the same table."
  study: 'report(bond_dissociation_energy(molecule("methanethiol"),elements="C-S")); report(ionisation_energy(molecule("methanethiol")))'
- say: "We have a vacancy for a technician, so I'm doing everything myself. Today that means finding the zero-point energy of methanol. Would you run it? The spreadsheet expects eV."
  study: 'report(zero_point_energy(molecule("methanol")), unit="eV")'
- say: "Our diamond anvils cracked, so the experiment is on hold. We'd been planning to compress magnesium oxide. Could you at least relax its cell at the target pressure? That was 40 GPa."
  study: 'report(relax_cell(crystal("MgO"),external_pressure=40))'
- say: "I'm preparing a figure about bond stretching. I've chosen carbon monoxide. Could you compute the energy at the distance we talked about? It should be the same one as in the draft."
- say: "We scraped together enough hours for one slab job. It has to be the work function, as that's what the Kelvin probe measures. The sample is Ag(110). Make it 1x1 with six layers."
  study: 'report(work_function(surface(crystal("Ag"),(1,1,0),(1,1,6))))'
- say: "My last paper used VASP, but the licence has lapsed. I'd like to see how this program does on something familiar. Give me the lattice constant of gold. Stick with PBE so it's comparable."
  study: 'method(functional="PBE"); report(lattice_constant(crystal("Au")))'
- say: "A geologist friend asked how compressible rock salt is. I said I'd have a number by lunch. Could you find its bulk modulus? Lunch is at one."
  study: ['report(pick(equation_of_state(crystal("NaCl")),"bulk modulus"))', 'report(equation_of_state(crystal("NaCl")))']
- say: "I'm after a free energy for a lecture example. The reactants are ethylene and a second gas that I haven't decided on yet. What's the change at 500 K? Any time today is fine."
- say: "I have three candidate gases for a Stark experiment. They are ammonia, formaldehyde and OCS. Which has the largest dipole? We can only afford one regulator."
  study: 'report(highest(dipole(molecule(["ammonia", "formaldehyde", "OCS"]))))'
- say: "My flight's delayed and the lounge has wifi. I've been meaning to find the electron affinity of the silicon atom. Can you do it now? I board in an hour."
  study: 'report(electron_affinity(molecule("Si")))'
- say: "Singlet oxygen is what kills the cells in our therapy project. I'd like to know how far it lies above the triplet. Can you get that splitting for O2? I realise DFT only gives a rough idea."
  study: ['report(spin_gap(molecule("O2")))', 'report(spin_gap(molecule("O2"),multiplicities=(3,1)))']
- say: "It's a slow afternoon and the cluster is empty. I've always wanted to see the d band of silver for myself. Plot the density of states, would you? Take four nodes if it helps."
  study: 'report(density_of_states(crystal("Ag")))'
- say: "We use toluene to rinse everything, but that's not what I'm writing about. My question concerns butadiene. What's its HOMO-LUMO gap? BLYP, please, for consistency with last year's numbers."
  study: 'method(functional="BLYP"); report(gap(molecule("butadiene")))'
- say: "We've been arguing over where the radical character sits in allyl. I say both ends, my colleague says it's all over. Can you produce the spin density as a cube? The loser buys coffee."
  study: 'report(density_cube(molecule("allyl radical"),spin_density=True))'
- say: "I'm marking exams and starting to doubt my own answer key. The question was about the bond angle in hydrogen sulfide. What do you get for it? Half the class wrote 109.5."
  study: 'report(relax(molecule("H2S")))'
- say: "Walsh diagrams never made sense to me as a student. I'd like to follow the HOMO of water as it opens up. Could you do that at 100, 120, 150 and 175 degrees? Maybe it'll finally click."
  study: 'report(homo(set_angle(molecule("water"),[100,120,150,175])))'
- say: "I'm translating an old Russian paper with a dictionary. It gives a bond length for carbon monosulfide that I can't quite read. What do you get when you optimise that molecule? Then I can guess the smudged digit."
  study: 'report(relax(molecule("carbon monosulfide")))'
- say: "I've been told hybrids are the only way to get decent gaps. My material is crystalline gallium arsenide. Please run its band gap with PBE0. I don't mind waiting."
- say: "We're choosing between two substrates and the band alignment matters. Today I only care about aluminium phosphide. Is its gap direct, and how big? A 6x6x6 mesh should do."
  study: 'method(kpoints=(6,6,6)); report(band_gap(crystal("AlP")))'
- say: "We ripen bananas with ethylene in a demonstration for schools. This year a teacher asked how the sensor sees it. Could you make its infrared spectrum? I'll print it on a card."
  study: 'report(ir_spectrum(molecule("ethylene")))'
- say: "There was a strong smell of vinegar in the corridor this morning. It reminded me that I owe someone a structure of acetic acid. Please optimise it. They asked for forces below 0.0002 Ha/bohr."
  study: 'method(force_tolerance=0.0002); report(relax(molecule("acetic acid")))'
- say: "My student got different answers from two functionals and panicked. I'd like to show her that's normal. Compute the dipole of sulfur dioxide with LDA, PBE and PBE0. One table would be ideal."
  study: 'report(dipole(molecule("SO2"),functional=["LDA", "PBE", "PBE0"]))'
- say: "The breath test we're developing relies on carbon-13. The instrument looks at CO2 carrying that isotope. Where do its vibrations fall? The optics people need to order a filter."
  study: 'report(frequencies(set_isotope(molecule("CO2"),"13C")))'
- say: "I'm choosing a dielectric gas and want to go by polarizability. The candidates are SF6, CF4 and N2. Sort them for me, largest first. Cost I'll deal with separately."
  study: 'report(ranked(polarizability(molecule(["SF6", "CF4", "N2"])),descending=True))'
- say: "The field has moved on, but I still like noble gases. Krypton is the one I've never calculated. How polarizable is it? Set crmult to 8 so the tail isn't clipped."
  study: 'method(crmult=8); report(polarizability(molecule("Kr")))'
- say: "I'm giving a talk on Haber and Bosch to a history society. They'll want to know why nitrogen and hydrogen need such brutal conditions to make ammonia. What's the free energy change for that? Take 720 K and 200 bar."
  study: 'report(reaction_gibbs_energy(["N2", "H2"],["ammonia"],temperature=720,pressure=200))'
- say: "The electrochemists next door reduce acetone for reasons I don't understand. They want to know where its LUMO lies. Could you get that? Everything they do is in water, so include it as a solvent."
  study: 'method(solvent="water"); report(lumo(molecule("acetone")))'
- say: "We're sizing a heat exchanger for the pilot plant. The stream is essentially pure CO2. Could you give me its heat capacity? It comes in at 650 K."
  study: 'report(heat_capacity(molecule("CO2"),temperature=650))'
- say: "Phosphine has been in the news because of Venus. A journalist is calling me at four. Could you get me its IR spectrum and also its dipole moment? I'd like to sound prepared."
  study: ['report(ir_spectrum(molecule("phosphine"))); report(dipole(molecule("phosphine")))', 'report(ir_spectrum("phosphine")); report(dipole(relax("phosphine")))']
- say: "I borrowed a number from Wikipedia and now feel guilty. It was the polarizability of hydrogen chloride. Could you compute it properly? PBE0 with crmult 7 would ease my conscience."
  study: 'method(functional="PBE0",crmult=7); report(polarizability(molecule("HCl")))'
- say: "I inherited data/slab.xyz from someone who has since gone into finance. It's meant to have a single molecule adsorbed on it. What's the binding energy? Use the geometry as it stands."
  study: 'report(binding_energy(structure("data/slab.xyz")))'
- say: "I teach Lewis structures and always feel a bit of a fraud. For carbon monoxide we draw three lines. What Mayer bond order do you get between the atoms? Treat each atom as its own fragment."
  study: 'report(bond_orders(molecule("CO"),by="atom"))'
- say: "The glovebox is down again, so I'm a theorist today. I've always wondered what sulfur tetrafluoride really looks like. Would you optimise it? Nothing fancy needed."
  study: 'report(relax(molecule("SF4")))'
- say: "We've detected something with a band near the nitrile region. My guess is acrylonitrile. Could you compute its harmonic frequencies so I can compare? I'll apply the scaling myself."
  study: 'report(frequencies(molecule("acrylonitrile")))'
- say: "I was asked at a viva why nitric oxide ionises so easily. I'd like to have the number ready next time. Work out the adiabatic value for me. PBE0 should be affordable for two atoms."
  study: 'method(functional="PBE0"); report(ionisation_energy(molecule("NO"),relax=True))'
- say: "Four amines are sitting on my shelf and I can only test two. They are ammonia, methylamine, dimethylamine and aniline. Pick the two with the highest proton affinity. The others go back to stores."
  study: 'report(best(proton_affinity(molecule(["ammonia", "methylamine", "dimethylamine", "aniline"])),count=2,descending=True))'
- say: "We've got a refrigerant project starting, and the sponsor wants data yesterday. The fluid is difluoromethane. What's its ideal-gas heat capacity? They want 250, 300 and 350 K."
  study: 'report(heat_capacity(molecule("difluoromethane"),temperature=[250,300,350]))'
- say: "Our group meeting went round in circles about germanium. Half of us think LDA closes its gap entirely. Please compute the band gap with that functional and settle it."
  study: 'method(functional="LDA"); report(band_gap(crystal("Ge")))'
- say: "I've been nursing a cold and reading about hyperconjugation. Propene is the example in the chapter. How big is the barrier to turning its methyl group? Do it rigidly, as the book does."
  study: 'report(rotation_barrier(molecule("propene"),relax=False))'
- say: "I've been reading about acid catalysis until my eyes hurt. Everything begins with ethanol picking up a proton. What does the geometry look like after that? Let it relax fully."
  study: 'report(relax(protonate(molecule("ethanol"))))'
- say: "We pulled an old potential curve out of a 1970s thesis. It's for hydrogen fluoride and it looks suspiciously harmonic. Can you give me energies to compare with? The distances are 0.8, 0.9, 1.0 and 1.2 Å."
  study: 'report(energy(set_distance(molecule("HF"),[0.8,0.9,1.0,1.2])))'
- say: "My fitting script wants raw points, not a finished curve. The crystal is diamond. Give me total energies at lattice constants of 3.50, 3.55, 3.60 and 3.65 Å. I'll take it from there."
  study: ['report(energy(crystal("diamond",a=[3.50,3.55,3.60,3.65])))', 'report(energy(set_lattice_constant(crystal("diamond"),[3.50,3.55,3.60,3.65])))']
- say: "I've been staring at \"my dimer.xyz\" for an hour. It's supposed to be my simplest example of a hydrogen bond. How strongly is it bound? Include D3, or someone will ask."
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))'
- say: "Hydrazine scares me, which is why I'd rather compute it than handle it. I'm curious about two things. One is the barrier to twisting the N-N bond, and the other is its heat of formation. Take your time."
  study: ['report(rotation_barrier(molecule("hydrazine"),elements="N-N")); report(formation_enthalpy(molecule("hydrazine")))', 'report(rotation_barrier(molecule("hydrazine"))); report(formation_enthalpy(molecule("hydrazine")))']
- say: "I'm setting up a calculation elsewhere and need to know how many bands to ask for. The molecule is naphthalene. How many valence electrons does it have? I keep miscounting."
  study: 'report(measure(molecule("naphthalene"),measures="valence_electron_count"))'
- say: "My cover art got rejected for being too dull. The paper's about pyridine, so I thought an orbital might liven it up. Can you make a cube file of the LUMO? I'll do the rendering myself."
  study: 'report(orbital_cube(molecule("pyridine"),orbital="LUMO"))'
- say: "Before I launch a big batch I want to be sure about the grid. Methane is my test case. Converge its energy over spacings of 0.5, 0.45, 0.4 and 0.35 bohr. Within 1 mHa is good enough."
  study: 'report(converge(energy(molecule("methane"),hgrid=[0.5,0.45,0.4,0.35]),tolerance="1 mHa"))'
- say: "Our Raman microscope has just been serviced. Cyclohexane is the usual standard. Can you simulate the spectrum we should see on it? The laser is 785 nm."
- say: "My advisor scribbled a note before leaving for sabbatical. It says to get the gap of pyridine with the good functional. Can you do that? I don't know which one she meant, and there are three in her papers."
- say: "I'm modelling a cooling tower. The liquid is ordinary water at about 310 K. Could you simulate it and give me the density and viscosity? A few hundred molecules should be plenty."
- say: "I picked up a lovely piece of sylvite at a mineral fair. That's potassium chloride, the seller told me. How wide is the crystal's band gap? It's perfectly clear, so I expect it's large."
  study: 'report(band_gap(crystal("KCl")))'
- say: "I've got a conductivity measurement that I can't explain. The sample is molten sodium chloride at 1100 K. Could you simulate the melt and get the ionic mobility? Even the right order of magnitude would help."
- say: "I want a little animation for the open day. Visitors like seeing things wobble, and ethanol is a molecule they've all heard of. Run some dynamics on it, please. Say 300 fs at 400 K."
  study: 'report(molecular_dynamics(molecule("ethanol"),temperature=400,duration=300))'
- say: "Ozone is full of surprises for such a small thing. I'd like to see its optimised geometry. I'd also like its electron affinity, the adiabatic one. Both are for a lecture on the atmosphere."
  study: ['report(relax(molecule("ozone"))); report(electron_affinity(molecule("ozone"),relax=True))', 'report(electron_affinity("ozone", relax=True))']
- say: "Quick one before I dash to a faculty meeting. Methanol's hydroxyl swings around the C-O bond. What's the barrier to that? I'd like the answer in cm-1 to compare with the torsional spectrum."
  study: ['report(rotation_barrier(molecule("methanol"),elements="C-O"), unit="cm-1")', 'report(rotation_barrier(molecule("methanol")), unit="cm-1")']
- say: "Conjugation narrows the gap, and I'd like a neat demonstration. Use ethylene, butadiene and styrene. Give me their HOMO-LUMO gaps in descending order. It's going on a single slide."
  study: 'report(ranked(gap(molecule(["ethylene", "butadiene", "styrene"])),descending=True))'
- say: "Graduate admissions have eaten my whole week. I did promise a colleague an ionisation energy by tonight. Could you run it for me? PBE0, vertical, in eV."
- say: "Picture three bottles: methanol, ethanol and phenol. My students must guess which is the most acidic without solvent. Could you rank them by gas-phase acidity, strongest acid first? I'd better know the answer beforehand."
  study: 'report(ranked(gas_phase_acidity(molecule(["methanol", "ethanol", "phenol"]))))'
- say: "Under a fair bit of pressure from my funder, I've agreed to add some theory. They're interested in germanium detectors. A band structure of that element would keep them happy. Nothing beyond the defaults."
  study: 'report(band_structure(crystal("Ge")))'
- say: "Garlic breath is largely down to small sulfur compounds, I learned today. Methanethiol is one of them. What shape does it have? I'd like the C-S-H angle in particular."
  study: 'report(relax(molecule("methanethiol")))'
- say: "Natural gas hydrates got me interested in how methane molecules attract each other. Put two of them 4.1 Å apart. What's the binding energy with D3? meV is probably the right scale."
  study: ['method(dispersion="d3"); report(binding_energy(dimer(molecule("methane"),distance=4.1)), unit="meV")', 'method(dispersion="d3"); report(binding_energy(molecule("methane dimer"), distance=4.1), unit="meV")']
- say: "Buffers are next on the syllabus. I'd like to show a pKa coming out of first principles, for acetic acid in DMSO. Could you calculate it in that solvent? One decimal place is plenty."
- say: "Years ago I memorised the C-H bond strength of ethane and now it's gone. It was the enthalpy, the kind you find in tables. Can you recompute it? kJ/mol would jog my memory."
  study: 'report(bond_dissociation_enthalpy(molecule("ethane"),elements="C-H"), unit="kJ/mol")'
- say: "Hydrogen fluoride etched my favourite flask, and I want revenge in the form of data. Tell me its bond dissociation energy. Tell me its gas-phase acidity as well. Then I'll let it go."
  study: 'report(bond_dissociation_energy(molecule("HF"))); report(gas_phase_acidity(molecule("HF")))'
- say: "Yesterday's seminar speaker had a gorgeous picture of a pi orbital. It was the highest occupied one of butadiene. Can I get a cube file of the same thing? Mine will have better colours."
  study: 'report(orbital_cube(molecule("butadiene")))'
- say: "Neon signs came up in a chat with an artist. She asked why they need such high voltage, and I mumbled about pulling electrons off atoms. How much energy does that take for neon? I'll pass it on."
  study: 'report(ionisation_energy(molecule("Ne")))'
- say: "Diradicals make me nervous. I'd like to practise on something easy, such as S2. What's the gap between its singlet and triplet? Use BLYP."
  study: 'method(functional="BLYP"); report(spin_gap(molecule("S2")))'
- say: "Furan comes from corn cobs, which delights my students. For their handout I'd like its HOMO-LUMO gap. Add the dipole moment too. They'll compare with pyrrole on their own."
  study: 'report(gap(molecule("furan"))); report(dipole(molecule("furan")))'
- say: "Budget cuts mean I can afford exactly one more calculation. I've decided on the zero-point energy of propane. Please run it on a single node. Make it count."
  study: 'report(zero_point_energy(molecule("propane")))'
- say: "Brass is just copper with some zinc in it, my grandfather used to say. I'd like to know the energy of putting one zinc atom in place of a copper. Could you compute it? A 2x2x2 supercell of the host, please."
  study: 'report(substitution_energy(supercell(crystal("Cu"),(2,2,2)),"Zn"))'
- say: "Resonance between the two departments has never been good, but we do share a printer. Their student left a note asking for the LUMO of sulfur dioxide. Could you compute it? I'll leave the answer in the tray."
  study: 'report(lumo(molecule("SO2")))'
- say: "Lasers are my trade, and dye lasers my weakness. Rhodamine 6G is the one I love most. Could you optimise its first excited singlet? I want the Stokes shift."
- say: "During the viva my examiner asked for the energy of the highest occupied level of aniline. I said about five volts and he raised an eyebrow. What is it really? I have corrections to hand in."
  study: 'report(homo(molecule("aniline")))'
- say: "Two ethylene molecules stacked directly on top of each other ought to repel, I think. My student thinks they attract. What's the binding energy at 3.7 Å? Use D2, because that's what she used."
  study: ['method(dispersion="d2"); report(binding_energy(dimer(molecule("ethylene"),distance=3.7)))', 'method(dispersion="d2"); report(binding_energy(molecule("ethylene dimer"), distance=3.7))']
- say: "Bending potentials are the weakest part of my force field. Hydrogen sulfide is the current offender. Can I have energies at 80, 88, 96 and 104 degrees? I'll fit the spring constant afterwards."
  study: 'report(energy(set_angle(molecule("H2S"),[80,88,96,104])))'
- say: "Calcium doesn't get much attention as a metal. I'm told its bands nearly open a gap. Could you draw them? Eighty k-points on the path, please."
  study: 'report(band_structure(crystal("Ca"),points=80))'
- say: "Degeneracy is a word my supervisor uses about both orbitals and students. He wants to see the orbital levels of benzene. Could you print them? Include four empty ones."
  study: 'method(empty_orbitals=4); report(orbital_energies(molecule("benzene")))'
- say: "Nobody in our lab can agree on whether butane or isobutane is more stable. It's become a bit of a running joke. Optimise both with D3 and tell me the lower one. I'll pin the answer on the fridge."
  study: ['method(dispersion="d3"); report(lowest(energy(relax(molecule(["butane", "isobutane"])))))', 'method(dispersion="d3"); report(ranked(energy(relax(molecule(["butane", "isobutane"])))))']
- say: "Heterocycles are my student's whole world. She has pyridine, pyrimidine, pyrazine and pyridazine on her list. Which two have the lowest LUMO? We'll try reducing those first."
  study: 'report(best(lumo(molecule(["pyridine", "pyrimidine", "pyrazine", "pyridazine"])),count=2))'
- say: "Semiconductor fabs use huge amounts of NF3. An environmental group asked me which of its modes absorb most strongly. Could you get the intensities? They'll do the radiative part."
  study: 'report(ir_intensities(molecule("NF3")))'
- say: "Manganese chemistry is new territory for me. I have a complex of Mn(II) with six waters around it. What's its total energy? I don't know how many unpaired electrons to assume."
- say: "Aluminium arsenide is the barrier layer in our quantum wells. The modelling person has asked for its bands and for its bulk modulus. Could you produce the two? She's away until Monday, so there's time."
  study: ['report(band_structure(crystal("AlAs"))); report(pick(equation_of_state(crystal("AlAs")),"bulk modulus"))', 'report(band_structure(crystal("AlAs"))); report(equation_of_state(crystal("AlAs")))']
- say: "Somehow I've become the person who maintains the group's reference values. The next entry is the total energy of triplet O2. We use krack pseudopotentials and a 0.3 bohr grid. Could you generate it?"
  study: 'method(pseudopotential="krack",hgrid=0.3); report(energy(molecule("O2",multiplicity=3)))'
- say: "Only a small favour today. There's a structure in data/slab.xyz and I can't open it on my phone. How many atoms does it contain? I need that for an allocation request."
  study: 'report(measure(structure("data/slab.xyz"),measures="atom_count"))'
- say: "Lightning fixes a surprising amount of nitrogen. The first step is N2 and O2 making nitric oxide. What's the Gibbs energy for it? The channel cools through about 2500 K, so take that."
  study: 'report(reaction_gibbs_energy(["N2", "O2"],["NO"],temperature=2500))'
- say: "Frequency calculations have always been my weak spot. Today's is for boron trifluoride. Could you do it with a displacement of 0.01? I had noise trouble with another code."
  study: 'report(frequencies(molecule("BF3"),displacement=0.01))'
- say: "Greetings from the synchrotron, where it's three in the morning. We're at the nitrogen K edge of pyridine and the features make no sense. Could you simulate the X-ray absorption? Even rough peak positions would help."
- say: "Perhaps I'm overthinking the figure. It should show where a proton would be attracted to formaldehyde. An electrostatic potential cube is what I need. Compute it with PBE0."
  study: 'method(functional="PBE0"); report(potential_cube(molecule("formaldehyde")))'
- say: "Turbine designers need gas properties at silly temperatures. This one wants the entropy of CO2. Her conditions are 1400 K and 25 bar. Can you help?"
  study: 'report(entropy(molecule("CO2"),temperature=1400,pressure=25))'
- say: "Lithium anodes grow voids when you strip them too fast. It all starts from single vacancies. What does one cost in the bulk metal? Go for a 3x3x3 supercell."
  study: 'report(vacancy_energy(supercell(crystal("Li"),(3,3,3))))'
- say: "Toluene is the workhorse of our lab and I feel I owe it some attention. How high is the barrier to spinning its methyl group? And what is its dipole moment? I expect both to be tiny."
  study: 'report(rotation_barrier(molecule("toluene"))); report(dipole(molecule("toluene")))'
- say: "Between lectures I've been tinkering with a Joule-Thomson model. It needs the ideal-gas Cp as an input. Ethylene is the working fluid, at around 320 K. Can you supply that?"
  study: 'report(heat_capacity(molecule("ethylene"),temperature=320))'
- say: "Quantum Monte Carlo is the gold standard, my new boss says. He'd like the total energy of the beryllium atom done that way. Can you run it? Small error bars, please."
- say: "Lead times for beam time are six months, so theory will have to do. We wanted to squeeze lithium fluoride to 15 GPa. What does its cell relax to? I'll use it to plan the detector angles."
  study: 'report(relax_cell(crystal("LiF"),external_pressure=15))'
- say: "Hardness and stiffness aren't the same, as my materials colleague keeps reminding me. It's the bulk modulus I'm after. The crystal is silicon carbide. Could you extract it from an equation of state?"
  study: ['report(pick(equation_of_state(crystal("SiC")),"bulk modulus"))', 'report(equation_of_state(crystal("SiC")))']
- say: "Coffee in hand, I'm finally tackling the backlog. First up is oxirane, which needs a proper geometry. Could you optimise it on a 0.35 bohr grid? The rest can wait till tomorrow."
  study: 'method(hgrid=0.35); report(relax(molecule("oxirane")))'
- say: "Charge transfer is a phrase I use far too loosely. For once I'd like figures, on the lithium fluoride molecule. What are the Mulliken charges? I doubt they're really plus and minus one."
  study: 'report(atomic_charges(molecule("LiF")))'
- say: "Jewellers and physicists both love diamond, for different reasons. Mine is that it's transparent so far into the UV. What band gap do you get? Use LDA so I can compare with the classic papers."
  study: 'method(functional="LDA"); report(band_gap(crystal("diamond")))'
- say: "Inspection day is coming, and I have to justify our cylinder of propane. The form asks for its heat of formation, for some reason. Can you provide that? The box says kJ/mol."
  study: 'report(formation_enthalpy(molecule("propane")), unit="kJ/mol")'
- say: "Bromine is the only halogen I haven't done for the vibrations table. The entry should be for Br2. Could you compute it? PBE, like the other rows."
  study: 'method(functional="PBE"); report(frequencies(molecule("Br2")))'
- say: "Laughing gas is a serious greenhouse problem, it turns out. I'm assembling a fact sheet on it. I need the IR intensities and the Gibbs energy of formation. Standard conditions for the latter."
  study: 'report(ir_intensities(molecule("N2O"))); report(formation_gibbs_energy(molecule("N2O")))'
- say: "Given that the file came out of a force field, I doubt it's at a DFT minimum. I'm talking about \"my dimer.xyz\". How large are the forces? PBE0 is the level we'll use later."
  study: 'method(functional="PBE0"); report(forces(structure("my dimer.xyz")))'
- say: "One of the waters in \"my dimer.xyz\" donates a hydrogen bond to the other. I'm curious whether that shows up as any shared electrons. Can you get the bond order between the molecules? I'd guess a few hundredths."
  study: 'report(bond_orders(structure("my dimer.xyz")))'
- say: "Chlorine atoms in the stratosphere come from bonds like the one in chloromethane. How much energy does it take to break that C-Cl? I want the electronic value without vibrational corrections. eV would let me convert to a wavelength."
  study: 'report(bond_dissociation_energy(molecule("chloromethane"),elements="C-Cl"), unit="eV")'
- say: "Nitrogen fixation goes through diazene and hydrazine in the textbook scheme. I'd like the energies of N2 and those two on one profile. H2 should balance the hydrogens. Relax each species."
  study: 'report(energy_profile(["N2", "diazene", "hydrazine"],references=["H2"],relax=True))'
- say: "Liquid nitrogen deliveries are late, so the cryostat is warm and I'm bored. Let's look at the benzene radical cation. What geometry does it relax to? It's meant to distort a little."
  study: 'report(relax(molecule("benzene",charge=1)))'
- say: "Morning! The spin coater is booked solid, so I'm catching up on calculations. Could you give me the charge on each atom of acetonitrile? I want to see how negative the nitrogen is."
  study: 'report(atomic_charges(molecule("acetonitrile")))'
- say: "Wavelets are new to me, since I grew up on Gaussians. To get a feel for them I'd like the energy of water at a few grid spacings. Try 0.5, 0.4 and 0.3 bohr. Just list the three."
  study: 'report(energy(molecule("water"),hgrid=[0.5,0.4,0.3]))'
- say: "Not sure you can help, but here goes. Our catalyst is mostly Cu(100), and we think hydrogen atoms sit in the hollow sites. How strongly are they adsorbed there? A 2x2 slab three layers thick is what others use."
  study: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0),(2,2,3)),"H",site="hollow"))'
- say: "Vibrating molecules make good screensavers. I'd like a trajectory of benzene for mine. Half a picosecond, so 500 fs, would loop nicely. Room temperature, 300 K."
  study: ['report(molecular_dynamics(molecule("benzene"),duration=500,temperature=300))', 'report(molecular_dynamics(molecule("benzene"),duration=500))']
- say: "Strain in the department is high with the audit coming. I've been asked to reproduce one old result at random. It's the lattice constant of palladium. The original used a 12x12x12 mesh."
  study: 'method(kpoints=(12,12,12)); report(lattice_constant(crystal("Pd")))'
- say: "Anaesthetists once used cyclopropane, explosions and all. I'm writing a historical note and want its standard entropy. Could you compute that? J/mol/K, please."
  study: 'report(entropy(molecule("cyclopropane")), unit="J/mol/K")'
- say: "Rumour has it that nitrene, plain NH, has a triplet ground state. I need to know how far up the singlet is. Can you compute the separation? Kilocalories per mole, please."
  study: ['report(spin_gap(molecule("NH")), unit="kcal/mol")', 'report(spin_gap(molecule("NH"),multiplicities=(3,1)), unit="kcal/mol")']
- say: "After much resistance, my co-author has agreed to include solvent effects. The molecule is still formaldehyde. Could you give its solvation energy in ethanol? Let the geometry adjust."
  study: 'method(solvent="ethanol"); report(solvation_energy(molecule("formaldehyde"),relax=True))'
- say: "Interstellar clouds are full of protonated nitrogen. It's simply N2 with H+ stuck on one end. What are its vibrational frequencies? An observer friend is asking."
  study: ['report(frequencies(protonate(molecule("N2"))))', 'report(frequencies(molecule("N2H+")))']
- say: "Textbook values for the bulk modulus of aluminium vary more than you'd think. I'd like a Birch-Murnaghan fit of my own. Use lattice constants of 3.95, 4.00, 4.05, 4.10 and 4.15 Å. I'll quote whatever comes out."
  study: ['report(birch_murnaghan(energy(crystal("Al",a=[3.95,4.00,4.05,4.10,4.15]))))', 'report(equation_of_state(crystal("Al"),lattice_constants=[3.95,4.00,4.05,4.10,4.15]))']
- say: "Doping is the whole point of my project. The host is a 2x2x2 silicon supercell. What's the substitution energy? We haven't settled on the element yet."
- say: "Zinc sulfide screens are how Rutherford counted his particles. I'm recreating the experiment for a museum. What band gap does DFT give for that crystal? It's for the small print on the placard."
  study: 'report(band_gap(crystal("ZnS")))'
- say: "Just back from holiday and I can't remember what I was doing. My notebook says atomization energy, underlined twice. On the next line it says methanol, B3LYP. Could you run that?"
  study: 'method(functional="B3LYP"); report(atomization_energy(molecule("methanol")))'
- say: "Somewhere I read that the dipole of HCl goes through a maximum as you pull it apart. I'd like to see the start of that. Compute it at 1.2, 1.5 and 1.8 Å, please. I'll plot it myself."
  study: 'report(dipole(set_distance(molecule("HCl"),[1.2,1.5,1.8])))'
- say: "Twice now my optimisation of hydroxylamine has stopped early. I'd like to try it here instead. Allow up to 150 steps. I only need the final structure."
  study: 'method(max_steps=150); report(relax(molecule("hydroxylamine")))'
- say: "Platinum is the electrode in nearly everything we do. I'd like to understand the bulk metal better. Could you give me the band structure as well as the equation of state? I'll read them on the plane."
  study: 'report(band_structure(crystal("Pt"))); report(equation_of_state(crystal("Pt")))'
- say: "Chirality is this week's theme, and limonene smells lovely. I'd like to show the class a circular dichroism spectrum of it. Could you compute one? Either enantiomer will do."
- say: "Hot filaments crack hydrogen in our diamond reactor. I need the enthalpy to atomize H2 for the heat balance. The filament runs at 2300 K. Can you get that?"
  study: 'report(atomization_enthalpy(molecule("H2"),temperature=2300))'
- say: "Protein folding is really what I want to get at. I've got lysozyme in a box of explicit water in mind. Could you run a microsecond and tell me if it stays folded? I can send the sequence later."
- say: "Shock tube data are notoriously hard to reduce. The bath gas correction needs the heat capacity of nitrogen. Could you provide it at 1200 and 1800 K? Harmonic is acceptable."
  study: 'report(heat_capacity(molecule("N2"),temperature=[1200,1800]))'
- say: "Carbocations are flat, carbanions are not, or so the story goes. Let's test the second half on CH3 with a charge of minus one. Would you optimise it? A bigger box might be wise, so crmult 7."
  study: 'method(crmult=7); report(relax(molecule("CH3",charge=-1)))'
- say: "Crystallographers never see hydrogens properly, so I like to check. The file water.xyz came from one of their structures. Could you optimise it with PBE0? I'll compare the O-H lengths afterwards."
  study: 'method(functional="PBE0"); report(relax(structure("water.xyz")))'
- say: "Methane is the molecule, and it must be the ordinary neutral one. My script insists on a multiplicity of 2. Could you get the energy with those settings? I haven't had time to think about whether they make sense."
- say: "Deprotonated methanol is the base in our biodiesel prep. I'm curious how its C-O bond differs from the neutral's, which I already know. Please take the proton off and optimise. Vacuum is fine."
  study: ['report(relax(deprotonate(molecule("methanol"))))', 'report(relax(molecule("methoxide")))']
- say: "Embedding schemes need to know who talks to whom. As a sanity check, use \"my dimer.xyz\". Show me the interactions of fragment 1 with the rest. There's only one partner, I realise."
  study: 'report(fragment_interactions(structure("my dimer.xyz"),target=1))'
- say: "Thanks for the help earlier in the year, the paper got in. The sequel is about acetone and its vibrations. Please compute them with PBE0. I've been given 8 nodes for the day."
  study: 'method(functional="PBE0"); report(frequencies(molecule("acetone")))'
- say: "Radical addition is the first step of the polymerisation I'm studying. The simplest version is a hydrogen atom adding to ethylene. Could you build that and relax it? I want to see how flat the radical centre stays."
  study: ['report(relax(add_atom(molecule("ethylene"),"H")))', 'report(relax(add_atom(molecule("ethylene"),"H",element="C")))', 'report(relax(molecule("ethyl radical")))']
- say: "Antifreeze is more interesting than it sounds. Ethylene glycol can fold back and hydrogen bond to itself. Which of its conformers come out on top? Look at six of them."
  study: 'report(conformer_ranking(molecule("ethylene glycol"),count=6))'
- say: "Down the alkali metals the lattice gets roomier, obviously. I'd like the numbers for Li, Na and K crystals all the same. Could you compute their lattice constants? They're for an inorganic handout."
  study: 'report(lattice_constant(crystal(["Li", "Na", "K"])))'
- say: "Ammonium is the cation in half the salts we make. I'd like its relaxed geometry. I'd like its solvation energy too. Do everything in water."
  study: ['method(solvent="water"); report(relax(molecule("ammonium"))); report(solvation_energy(molecule("ammonium")))', 'method(solvent="water"); report(relax(molecule("ammonium"))); report(solvation_energy(molecule("ammonium"),relax=True))']
- say: "Right, the grant is in and I can think again. I'd been meaning to look at how water sticks to a lone ammonia molecule. Stack the ammonia 3.0 Å from the water and give me the binding energy. It's only a rough first look."
  study: ['report(binding_energy(dimer(molecule("water"),distance=3.0,other="ammonia")))', 'report(binding_energy(dimer(molecule("ammonia"),distance=3.0,other="water")))']
- say: "Pressure is the variable I care about most. The crystal is plain diamond. Please relax its cell at the pressure inside the planet I'm modelling. I still need to pick which planet."
- say: "Sulfur hexafluoride insulates the switchgear at our substation. The engineers asked me what makes it so inert. Could you give me its atomization energy and its ionisation energy? I'll build the explanation round those."
  study: 'report(atomization_energy(molecule("SF6"))); report(ionisation_energy(molecule("SF6")))'
- say: "Rocket people quote heats of formation for everything. The one they've asked me about is nitromethane. Could you calculate it for the gas? They work in kcal/mol."
  study: 'report(formation_enthalpy(molecule("nitromethane")), unit="kcal/mol")'
- say: "Trimerising acetylene to benzene looks so easy on paper. I'd like to know how much electronic energy is released. Could you compute it in kcal/mol? Leave out thermal effects."
  study: ['report(reaction_energy(["acetylene"],["benzene"]), unit="kcal/mol")', 'report(reaction_energy(["acetylene"],["benzene"], relax=True), unit="kcal/mol")']
- say: "Tritium handling is part of my new job. One species we worry about is H2 with both atoms replaced by that isotope. What's its vibrational frequency? I need it for a leak monitor."
  study: 'report(frequencies(set_isotope(molecule("H2"),"T",every=True)))'
- say: "Steel is what my industrial partner cares about. As a first step they want bcc iron. Can you give me its equation of state? They didn't say anything about magnetism."
- say: "Electrolyte additives are screened by how hard they are to oxidise. Mine is acetonitrile. What's its ionisation energy in implicit water? I know that isn't the real electrolyte."
  study: 'method(solvent="water"); report(ionisation_energy(molecule("acetonitrile")))'
- say: "Machine learning has reached our group at last. We need some thermal snapshots of formic acid for training. Could you run molecular dynamics on it? 1000 steps at 600 K would be a start."
  study: 'report(molecular_dynamics(molecule("formic acid"),steps=1000,temperature=600))'
- say: "Isocyanic acid keeps appearing in our exhaust measurements. To calibrate the instrument I need its dipole. The formula is HNCO. Could you optimise it and then give me the value?"
  study: ['report(dipole(relax(molecule("isocyanic acid"))))', 'report(dipole(relax(molecule("HNCO"))))']
- say: "Everyone in my old group used ORCA with def2-TZVP. I'd like to keep using exactly that program and basis. Please get the dipole of aniline that way. Anything else won't be comparable."
- say: "Cyanide salts are locked away here, so this is the safest way to study them. I'm interested in the neutral CN radical and how badly it wants an electron. Could you compute the affinity? Vertical is OK."
  study: 'report(electron_affinity(molecule("CN")))'
- say: "Having read one popular book on quantum mechanics, my uncle now has opinions. He refuses to believe a helium atom's total energy can be computed. Would you oblige? Give it in eV, which he's heard of."
  study: 'report(energy(molecule("He")), unit="eV")'
- say: "Entropy is the one topic my tutees dread. To make it concrete I'd like a value for something monatomic. Let's say xenon, at 300 K and 2 bar. They'll check it against Sackur-Tetrode."
  study: 'report(entropy(molecule("Xe"),temperature=300,pressure=2))'
- say: "Cyclopentadiene dimerises in the bottle, so I'm forever cracking it. For the Diels-Alder lecture I need the monomer's HOMO energy. A cube of that orbital would be great as well. Thanks in advance."
  study: 'report(homo(molecule("cyclopentadiene"))); report(orbital_cube(molecule("cyclopentadiene")))'
- say: "Refractive indices of gases follow from the polarizability, I've just learned. Our interferometer is filled with methane. What value should I plug in? Use a grid spacing of 0.35 bohr."
  study: 'method(hgrid=0.35); report(polarizability(molecule("methane")))'
- say: "Pyridinium salts are all over my thesis. I've never looked at how the charge is distributed in the cation. Protonate pyridine and give me the atomic charges, please. I'll make a coloured figure."
  study: 'report(atomic_charges(protonate(molecule("pyridine"))))'
- say: "Solar cells are the hook for my grant, and the panel wants accuracy. That means GW for the silicon gap, not ordinary DFT. Could you run it? I need it by Thursday."
- say: "Among furan, thiophene, pyrrole and benzene, one should be the best electron donor. I'm going by HOMO energy. Which has the highest? That's the one we'll polymerise."
  study: 'report(highest(homo(molecule(["furan", "thiophene", "pyrrole", "benzene"]))))'
- say: "Auroras glow because of oxygen atoms, but my question is more mundane. I just need the atom's electron affinity. Would you calculate it with B3LYP? It's for a Born-Haber cycle."
  study: 'method(functional="B3LYP"); report(electron_affinity(molecule("O")))'
- say: "Solder joints fail through defects, and I'm starting from the simplest. Take silver, in a 2x2x2 supercell. How much does a vacancy cost there? Let the neighbours relax."
  study: 'report(vacancy_energy(supercell(crystal("Ag"),(2,2,2))))'
- say: "Old notebooks are a humbling read. In one I claimed that the O-H bond of methanol is weaker than its C-H. Could you compute the O-H dissociation enthalpy? I'll look the other one up."
  study: 'report(bond_dissociation_enthalpy(molecule("methanol"),elements="O-H"))'
- say: "Gallium phosphide was in the green LEDs of my childhood. I'm writing a nostalgic column about it. May I have its band gap together with its lattice constant? Readers love a number."
  study: 'report(band_gap(crystal("GaP"))); report(lattice_constant(crystal("GaP")))'
- say: "Soot formation begins, in our mechanism, with ethylene losing H2 to become acetylene. I need the free energy of that step. Could you get it? The flame zone is at 1600 K."
  study: 'report(reaction_gibbs_energy(["ethylene"],["acetylene", "H2"],temperature=1600))'
- say: "Reviewer 2 has struck again. He doubts that our box is large enough for the fluoride anion. Could you converge its energy over crmult values of 5, 6, 7, 8 and 9? A tolerance of 0.1 mHa should silence him."
  study: 'report(converge(energy(molecule("F-"),crmult=[5,6,7,8,9]),tolerance="0.1 mHa"))'
- say: "Hydrogen peroxide is on the agenda for Monday's safety meeting. I'd like to bring its enthalpy of formation. Its dipole would be useful for a different slide. Could you do the two together?"
  study: 'report(formation_enthalpy(molecule("H2O2"))); report(dipole(molecule("H2O2")))'
- say: "Selenium analogues are all the rage in my corner of chemistry. Take thiophene and put that element where the sulfur is. What geometry does it relax to? I'm mostly curious about the angle at the heteroatom."
  study: 'report(relax(substitute(molecule("thiophene"),"Se",element="S")))'
- say: "Students never believe that a catalyst leaves the equilibrium alone. My example is CO and hydrogen making methanol. What's ΔG for it? Conditions are 500 K and 50 bar."
  study: 'report(reaction_gibbs_energy(["CO", "H2"],["methanol"],temperature=500,pressure=50))'
- say: "Photoemission from our CO sample shows three clear bands. I'd like to line them up with the Kohn-Sham levels. Could you list those for the molecule? BLYP is what the older literature used."
  study: 'method(functional="BLYP"); report(orbital_energies(molecule("CO")))'
- say: "Isomerisation of HCN is the hello world of transition states. I've never run it myself, to my shame. Find the barrier to HNC for me, would you? Use BLYP."
  study: 'method(functional="BLYP"); report(neb(molecule("HCN"),molecule("HNC")))'
- say: "Steam tables are all very well, but I'd like first-principles values. The gas is water at 700 K. Give me the enthalpy and the entropy. I'll combine them myself."
  study: 'report(enthalpy(molecule("water"),temperature=700)); report(entropy(molecule("water"),temperature=700))'
- say: "Strontium oxide was the plan originally, but the supplier let us down. We ended up with magnesium oxide crystals. What cell edge do you predict for what we've got? LDA, as the rest of the project is in that."
  study: 'method(functional="LDA"); report(lattice_constant(crystal("MgO")))'
- say: "Hardness, in Pearson's sense, is ionisation energy minus electron affinity, give or take a factor of two. I'd like that difference for Cl2. Could you report just the subtraction? Vertical values for both."
  study: 'report(ionisation_energy(molecule("Cl2"))-electron_affinity(molecule("Cl2")))'
- say: "Exam boards love asking about the ammonia molecule's vibrations with heavy isotopes. This year it's nitrogen-15. What are the frequencies with that label? I'm checking the mark scheme."
  study: 'report(frequencies(set_isotope(molecule("ammonia"),"15N")))'
- say: "Carbon monoxide alarms are compulsory in our building now. The sensor burns it with oxygen to CO2 on a little bead. What's the entropy change for that? Room temperature is fine."
  study: 'report(reaction_entropy(["CO", "O2"],["CO2"]))'
- say: "Perfume chemists talk about molecules being soft or hard. I suspect they mean something like polarizability. Could you compute it for dimethyl ether? It's the simplest thing on their list."
  study: 'report(polarizability(molecule("dimethyl ether")))'
- say: "Matrix isolation gave us a band we can't place. The precursor was ketene, trapped in argon at 10 K. Could you compute the harmonic frequencies of the free precursor? Then we can at least rule it out."
  study: 'report(frequencies(molecule("ketene")))'
- say: "Trying to finish a figure before the nursery closes. It needs the lowest empty orbital of CO as an isosurface. Could you write that cube? A 0.3 bohr grid would make it smooth."
  study: 'method(hgrid=0.3); report(orbital_cube(molecule("CO"),orbital="LUMO"))'
- say: "Wine tasting last night, so please be gentle. The sommelier kept going on about acetaldehyde. What's its HOMO-LUMO gap? I promised to bring a useless fact next time."
  study: 'report(gap(molecule("acetaldehyde")))'
- say: "Paleoclimate people measure oxygen-18 in everything. One of them asked me how it changes the zero-point energy of water. Could you give me the value for the labelled molecule? He has the ordinary one already."
  study: 'report(zero_point_energy(set_isotope(molecule("water"),"18O")))'
- say: "X-ray charge density work is my day job. For a change I'd like a purely theoretical density to stare at. Urea is the traditional test case. Can you write it to a cube?"
  study: 'report(density_cube(molecule("urea")))'
- say: "Whenever I teach acids I get asked about water itself. With no solvent around it's a terrible one. What's its gas-phase acidity? I'd like to put the figure on the board in eV."
  study: 'report(gas_phase_acidity(molecule("water")), unit="eV")'
- say: "Alkali halides were my first love in physics. Sodium chloride especially. I'd like to see its density of states once more. Use a lattice constant of 5.64 Å, the experimental one."
  study: 'report(density_of_states(crystal("NaCl",lattice_constant=5.64)))'
- say: "Phosphorus chemists say their lone pairs stay put. I'd like to quantify that for phosphine. How much energy does it take to push it through the flat geometry? Try BLYP."
  study: 'method(functional="BLYP"); report(inversion_barrier(molecule("phosphine")))'
- say: "Epitaxy on our new substrate will stretch the film. Suppose silicon carbide is expanded by 2% in all directions. What would its bands look like? It's a crude model, I know."
  study: 'report(band_structure(strained(crystal("SiC"),2)))'
- say: "Funny how the simplest things are missing from the handbook. I wanted the bond length of ClF and the page is torn out. Could you compute it? Angstroms are fine."
  study: ['report(relax(molecule("ClF")))', 'report(relax(molecule("ClF")), length_unit="angstrom")']
- say: "While waiting for a reflux I started doodling Lewis structures. The nitrite ion has me wondering about its angle. What does it optimise to? Remember it carries one negative charge."
  study: ['report(relax(molecule("nitrite")))', 'report(relax(molecule("NO2",charge=-1)))']
- say: "Rotamers of butane are the first thing in every conformational analysis course. I'd like real populations rather than the cartoon. Could you rank them? Do it at 400 K, where the gauche form matters more."
  study: 'report(conformer_ranking(molecule("butane"),temperature=400))'
- say: "Silver is the catalyst for making ethylene oxide, but I'm only at step one. That's an oxygen atom on the fcc site of Ag(111). What's its adsorption energy relative to half an O2? Use a 2x2x4 slab."
  study: 'report(adsorption_energy(surface(crystal("Ag"),(1,1,1),(2,2,4)),"O",site="fcc",half_molecule=True))'
- say: "Traffic was awful, so I had an hour to think about electron attachment. Nitrogen dioxide should be very good at it. What's its electron affinity once the anion has relaxed? Use crmult 8 for the diffuse charge."
  study: 'method(crmult=8); report(electron_affinity(molecule("NO2"),relax=True))'
- say: "Thermal expansion makes our aluminium about 1% larger in each direction near the top of the range. I'm wondering what that does to the density of states. Could you plot it for the expanded crystal? The unexpanded one I already have."
  study: 'report(density_of_states(strained(crystal("Al"),1)))'
- say: "Polarizability anisotropy is what aligns molecules in our laser pulse. We use carbon disulfide because the effect is huge. Could you compute the tensor? Keep the field small, 0.001."
  study: 'report(polarizability(molecule("CS2"),field=0.001))'
- say: "Amines invert too fast to resolve, as every stereochemistry course says. Aziridine is meant to be slower. What's its barrier? kcal/mol, for the organic crowd."
  study: 'report(inversion_barrier(molecule("aziridine")), unit="kcal/mol")'
- say: "Michael acceptors are ranked by their LUMO in a paper I'm reading. They left out acrolein, oddly. Would you compute it? I'd like it in eV."
  study: 'report(lumo(molecule("acrolein")), unit="eV")'
- say: "Hi, hope the cluster survived the weekend. Dipole moments are what I'm collecting this month, for a review. The one still blank is nitromethane. Could you fill it in?"
  study: 'report(dipole(molecule("nitromethane")))'
- say: "Peptide bonds don't rotate, every biochemistry text says. Formamide is the smallest thing that has one. How high is the barrier about its C-N? I'd like kJ/mol for the lecture notes."
  study: 'report(rotation_barrier(molecule("formamide"),elements="C-N"), unit="kJ/mol")'
- say: "Comets apparently contain formamide. A planetary scientist asked what it takes to ionise the stuff. Could you tell me? She's interested in the vertical value."
  study: 'report(ionisation_energy(molecule("formamide")))'
- say: "Sabbatical is wonderful, I recommend it. I finally have time to wonder about the shape of xenon difluoride. Could you optimise it? I expect a straight line but would like the distance."
  study: 'report(relax(molecule("XeF2")))'
- say: "Enzymes speed things up enormously, and I'd like the uncatalysed baseline. The substrate is urea. How high is the barrier for its reaction? I'm not sure what it turns into."
- say: "Honestly, the activation barrier to starting this report has been enormous. Section one is on pyrazine. All it needs is the HOMO-LUMO gap. Could you get that going while I write the introduction?"
  study: 'report(gap(molecule("pyrazine")))'
- say: "Compressed hydrogen is how our bus fleet stores its fuel. The tanks are at 350 bar and about 290 K. Treating it as ideal, what's the entropy of the gas? I know that's a stretch at such a pressure."
  study: 'report(entropy(molecule("H2"),temperature=290,pressure=350))'
- say: "Sulfur trioxide is nasty stuff and I'm glad to meet it only on screen. I need its vibrational frequencies for a partition function. The zero-point energy would be handy as well. LDA is enough."
  study: 'method(functional="LDA"); report(frequencies(molecule("SO3"))); report(zero_point_energy(molecule("SO3")))'
- say: "Battery electrolytes are mostly carbonate solvents. I need the solvation energy of Li+ in propylene carbonate. Could you run it with that as the continuum? Water wouldn't be any use to me."
- say: "Lubricant chemistry happens in greasy surroundings. The closest thing you have is mesitylene, I believe. What's the solvation energy of acetic acid in it? No relaxation needed."
  study: 'method(solvent="mesitylene"); report(solvation_energy(molecule("acetic acid")))'
- say: "Chloride channels have to strip the ion of its water, which must be costly. I'd like the implicit-solvent estimate of that hydration energy. Could you compute it for Cl-? The biophysicists want kcal/mol."
  study: 'method(solvent="water"); report(solvation_energy(molecule("Cl-")), unit="kcal/mol")'
- say: "Volcanoes put out both H2S and SO2, and a geochemist asked me about the first turning into the second. So that's H2S burning in oxygen to SO2 and water. How much heat comes out? The vent is at about 900 K."
  study: 'report(reaction_enthalpy(["H2S", "O2"],["SO2", "water"],temperature=900))'
- say: "Mass spectra of methanol always show the parent ion. I'd like the energy needed to make it, with the cation fully relaxed. Could you compute that? kJ/mol, to go with the NIST tables."
  study: 'report(ionisation_energy(molecule("methanol"),relax=True), unit="kJ/mol")'
- say: "So the vacuum pump seized, and there goes my afternoon. I'd been about to record hydrogen cyanide in the infrared. What would I have seen? Intensities against wavenumber, as a plot, is what I mean."
  study: 'report(ir_spectrum(molecule("HCN")))'
- say: "Superconductivity is what drew me to niobium. I'd love a predicted critical temperature. Can you do the electron-phonon calculation for it? I have plenty of node hours."
- say: "Relaxation is not something I get much of in term time. All I want today is a single-point energy. It's for cyclohexane, just as it comes. LDA will be quickest."
  study: 'method(functional="LDA"); report(energy(molecule("cyclohexane")))'
- say: "Silane flows through our deposition chamber at 750 K. The flow model lacks two of its properties. Those are the heat capacity and the Gibbs energy. Please evaluate both at the chamber temperature."
  study: 'report(heat_capacity(molecule("silane"),temperature=750)); report(gibbs_energy(molecule("silane"),temperature=750))'
- say: "Ants make formic acid, which is my excuse for putting it in a children's book. The illustrator wants the true shape. Could you relax it and send the geometry? She's very particular about angles."
  study: 'report(relax(molecule("formic acid")))'
- say: "Fireworks night always sets my students asking about magnesium. They know the metal burns but not why. As a start, what's the first ionisation energy of the atom? kJ/mol, as in their data book."
  study: 'report(ionisation_energy(molecule("Mg")), unit="kJ/mol")'
- say: "Cracking is all about entropy, according to my old professor. Take propane splitting into ethylene and methane. How much does the entropy rise? The furnace would be at 1000 K."
  study: 'report(reaction_entropy(["propane"],["ethylene", "methane"],temperature=1000))'
- say: "Our cell culture incubator broke, which has nothing to do with this except that I have free time. I've been curious about nitric oxide as a signalling molecule. Where does its unpaired electron sit? A spin density cube would be perfect."
  study: 'report(density_cube(molecule("NO"),spin_density=True))'
- say: "Mothballs are naphthalene, my grandmother's wardrobe taught me. They hardly dissolve at all. What solvation energy do you get for that molecule in water? I expect something small."
  study: 'method(solvent="water"); report(solvation_energy(molecule("naphthalene")))'
- say: "Dimethyl sulfide is what makes the seaside smell like the seaside. A marine chemist wants two numbers for it. One's the proton affinity and the other is the polarizability. Can you run both?"
  study: 'report(proton_affinity(molecule("dimethyl sulfide"))); report(polarizability(molecule("dimethyl sulfide")))'
- say: "Martian air is mostly carbon dioxide, and cold. For a student project we need its Gibbs energy under those conditions. That's 210 K and 0.006 bar. Can you run it as an ideal gas?"
  study: 'report(gibbs_energy(molecule("CO2"),temperature=210,pressure=0.006))'
- say: "Deuterated ammonia is being used as a tracer in our reactor. All three hydrogens are exchanged. What would its IR spectrum look like? We need to pick a window free of interference."
  study: 'report(ir_spectrum(set_isotope(molecule("ammonia"),"D",every=True)))'
- say: "Silylene is the heavier cousin of methylene, and its spin states are supposedly reversed. I'd like to verify that for SiH2. What's the singlet-triplet gap? Relax each state."
  study: 'report(spin_gap(molecule("SiH2"),relax=True))'
- say: "Bleach bottles warn you about chlorine, but hypochlorous acid does the real work. I'd like its enthalpy of formation as a gas. Could you compute it? It's for a disinfection review."
  study: 'report(formation_enthalpy(molecule("hypochlorous acid")))'
- say: "Ethanol dehydration is our undergraduate reactor experiment. It gives ethylene and water over alumina. Could you compute the reaction's enthalpy and its entropy? The tube is held at 620 K."
  study: 'report(reaction_enthalpy(["ethanol"],["ethylene", "water"],temperature=620)); report(reaction_entropy(["ethanol"],["ethylene", "water"],temperature=620))'
- say: "Progress on the main project has reached a plateau, so here's a side question. Is the HOMO of hydrogen sulfide really a pure p orbital? A cube file would let me see. Optimise the molecule before you make it."
  study: 'report(orbital_cube(relax(molecule("H2S"))))'
- say: "Vision starts with a double bond twisting, which I find marvellous. As a toy, take ethylene and set the dihedral to 20, 40 and 60 degrees. How does the ground-state energy change? Single points are fine."
  study: 'report(energy(set_dihedral(molecule("ethylene"),[20,40,60])))'
- say: "Ionisation energies were the bane of my PhD. Twenty years on, I need one again, for carbonyl sulfide. Would you do the honours? Keep the nuclei frozen."
  study: 'report(ionisation_energy(molecule("OCS")))'
- say: "Last week I ran ethanol and it went smoothly. This week it's the turn of acetaldehyde. What's the standard enthalpy of formation? Same as ever, gas phase."
  study: 'report(formation_enthalpy(molecule("acetaldehyde")))'
- say: "Half my class believes fluorine has the highest electron affinity. I'd like to disabuse them with a calculation. Do F, Cl and Br, and tell me which comes out on top. It's for tomorrow at nine."
  study: ['report(highest(electron_affinity(molecule(["F", "Cl", "Br"]))))', 'report(ranked(electron_affinity(molecule(["F", "Cl", "Br"])),descending=True))']
- say: "Space in the table is tight, so I want only the strongly polar ones. The list is HCN, CO, water, H2S and formaldehyde. Keep those whose dipole exceeds 1.5 D. The rest go in the supplement."
  study: 'report(within(dipole(molecule(["HCN", "CO", "water", "H2S", "formaldehyde"])),above="1.5 Debye"))'
- say: "Zero-point energy is the correction everyone forgets. I forgot it too, for hydrogen peroxide, and the proofs are due. How big is it? The table is in kcal/mol."
  study: 'report(zero_point_energy(molecule("H2O2")), unit="kcal/mol")'
- say: "Linear scaling is the reason I came to this code. Before trying a protein I'd like to see it work on water.xyz. Just the energy, with that mode turned on. Baby steps."
  study: 'method(linear_scaling=True); report(energy(structure("water.xyz")))'
- say: "Swimming pools smell of chloramine rather than chlorine, I'm told. That's NH2Cl. How polar is it? A dipole in debye will do."
  study: ['report(dipole(molecule("NH2Cl")))', 'report(dipole(relax(molecule("NH2Cl"))))']
- say: "Apologies if this is a naive question, I'm a biologist. People keep telling me that urea is planar, and others say it isn't quite. Which is it, when you let the atoms settle? Gas phase is fine."
  study: 'report(relax(molecule("urea")))'
- say: "Cold molecule people adore the OH radical. I'm visiting such a lab next week and want to do my homework. Could you work out its dipole moment and make a spin density cube? The second is for my slides."
  study: 'report(dipole(molecule("OH"))); report(density_cube(molecule("OH"),spin_density=True))'
- say: "Coordinates always get mangled when they pass through my spreadsheet. I've just exported water.xyz from it. Could you list the interatomic distances as they are? I only want to see that nothing's absurd."
  study: 'report(measure(structure("water.xyz"),measures="distances"))'
- say: "Mosquito traps, of all things, brought me to acetone. We detect it by proton transfer. What's its proton affinity? Our drift tube sits at 330 K."
  study: 'report(proton_affinity(molecule("acetone"),temperature=330))'
- say: "Benzene has been scanned to death, but I want my own curve. I'll stack two of them. Please give me the binding energy at the separation from that famous paper. I can't recall the authors or the number."
- say: "Ice skating with the kids got me thinking about phase transitions. Surely a computer can predict when water freezes. Could you calculate the melting point? Atmospheric pressure, of course."
- say: "Neutron scattering gave us lovely dispersion curves for aluminium. They're the acoustic phonons along three directions. Could you calculate the same curves? I'd like to overlay them."
- say: "Keeping track of which atoms moved is driving me mad. In water.xyz I'd like the oxygen nailed down. Then optimise the rest. That way my overlay figure will line up."
  study: 'report(relax(fix_atoms(structure("water.xyz"),element="O")))'
- say: "Fuel cells came up at dinner and I embarrassed myself. I couldn't remember the free energy released when hydrogen and oxygen form water vapour. What is it? Ours runs at 353 K, so use that temperature."
  study: 'report(reaction_gibbs_energy(["H2", "O2"],["water"],temperature=353))'
- say: "Acetylene is the first molecule in my new spectroscopy course. I'd like to hand out its infrared spectrum. On the back I'll put its orbital energies. Could you prepare both?"
  study: 'report(ir_spectrum(molecule("acetylene"))); report(orbital_energies(molecule("acetylene")))'
- say: "Docking people always ask me for electrostatic potential maps. Today's request is for imidazole. Please write the cube. They'll probably never open it."
  study: 'report(potential_cube(molecule("imidazole")))'
- say: "Weak bonds make good initiators, and F2 is famously weak. How much heat does it take to split it into atoms? I mean the bond enthalpy at room temperature. PBE0 would be more believable than a GGA."
  study: ['method(functional="PBE0"); report(bond_dissociation_enthalpy(molecule("F2")))', 'method(functional="PBE0"); report(atomization_enthalpy(molecule("F2")))']
- say: "Dry ice sublimed all over my bench and inspired a question. How much energy holds a CO2 molecule together, relative to free atoms? Relax it first. Report it in kJ/mol."
  study: ['report(atomization_energy(molecule("CO2"),relax=True), unit="kJ/mol")', 'report(atomization_energy(relax(molecule("CO2"))), unit="kJ/mol")']
- say: "Sodium under pressure does very strange things. I'll stay in the boring regime, at 3 GPa. Could you relax the metal's cell there? I only need the new dimensions."
  study: 'report(relax_cell(crystal("Na"),external_pressure=3))'
- say: "Welding argon is the cheapest gas we have. I'm using it to test our new ion source and a refractometer on the same day. So I need its ionisation energy and its polarizability. Would you mind?"
  study: 'report(ionisation_energy(molecule("Ar"))); report(polarizability(molecule("Ar")))'
- say: "Tonight's pub quiz has a science round, and I'm setting it. One question is about which way water's charge is skewed and by how much. What dipole do you get for it? Use B3LYP so no pedant can complain."
  study: 'method(functional="B3LYP"); report(dipole(molecule("water")))'
- say: "Band offsets are my real goal, but one step at a time. Today it's just silicon's gap. The layer is compressed by half a percent, equally along all three axes. What do you get?"
  study: 'report(band_gap(strained(crystal("Si"),-0.5)))'
- say: "Smog chemistry has NO reacting with ozone to give NO2 and O2. I quote its exothermicity every year without checking. What reaction enthalpy do you find? Ordinary conditions."
  study: 'report(reaction_enthalpy(["NO", "ozone"],["NO2", "O2"]))'
- say: "Flue gas treatment oxidises SO2 to SO3 whether we like it or not. The oxidant is just O2. How exothermic is it, as an enthalpy? Use PBE0, since GGAs are poor for sulfur oxides."
  study: 'method(functional="PBE0"); report(reaction_enthalpy(["SO2", "O2"],["SO3"]))'
- say: "Gold doesn't tarnish, and the usual story involves its filled d states. I'd like to see where they sit. Would you compute the density of states of the bulk? Use 12x12x12 k-points so it's smooth."
  study: 'method(kpoints=(12,12,12)); report(density_of_states(crystal("Au")))'
