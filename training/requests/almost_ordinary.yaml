# Model-written and model-labelled. A request with no study should be asked about.
- say: "How lopsided is the charge in formamide? One number, in debye."
  study: 'report(dipole("formamide"), unit="Debye")'
- say: "Morning! Our photoelectron rig is finally back from repair and we're calibrating on furan this afternoon. Could you get me its vertical ionisation energy with PBE0 so I know roughly where to look? Thanks a lot."
  study: 'method(functional="PBE0"); report(ionisation_energy("furan"))'
- say: "Dipole moment of formaldehyde in its first excited singlet, PBE0 please."
- say: "If I squeeze a lump of aluminium equally from all sides, how hard does it push back? I want the GPa figure."
  study: ['report(pick(equation_of_state(crystal("Al")), "bulk modulus"), unit="GPa")', 'report(equation_of_state(crystal("Al")))']
- say: "Could you get the shear modulus of aluminium with PBEsol on an 8x8x8 mesh?"
- say: "I'm putting together a problem set on hindered rotors and the number I had for methylamine came off a slide with no source. Would you compute the barrier to rotation about the C-N bond, in kJ/mol? The class is on Thursday."
  study: 'report(rotation_barrier("methylamine", elements="C-N"), unit="kJ/mol")'
- say: "What does it take to turn phosphine inside out like an umbrella?"
  study: 'report(inversion_barrier("phosphine"))'
- say: "My labmate does all the Raman work and she's away, so I've been left with the FTIR and a cylinder of sulfur dioxide. Can you simulate the IR spectrum of SO2 so I have something to compare with?"
  study: 'report(ir_spectrum("SO2"))'
- say: "Would a chlorine atom be glad of one more electron, and by how many eV?"
  study: 'report(electron_affinity("Cl"), unit="eV")'
- say: "I recorded acetonitrile on the Raman microscope yesterday and the peak heights look odd. Can you calculate how strong each of those bands should be?"
- say: "Hi, sorry to bother you again. The referee thinks our silicon cell is too big and wants to see what PBEsol gives. Please work out the equilibrium lattice constant with that functional, 6x6x6 k-points. Resubmission is Monday."
  study: 'method(functional="PBEsol", kpoints=(6,6,6)); report(lattice_constant(crystal("Si")))'
- say: "How many joules does it take to warm a mole of nitrous oxide by one degree at constant pressure, around 400 K?"
  study: 'report(heat_capacity("N2O", temperature=400))'
- say: "Heat capacity of liquid ethanol at 298 K, please."
- say: "We had a long argument at coffee about whether ozone can be polar when it's made of only one element. There's a cake riding on it. Could you optimise it and then give me the dipole moment?"
  study: 'report(dipole(relax("ozone")))'
- say: "What's the equilibrium lattice constant of copper at 900 K?"
- say: "Light is shining on a clean Al(111) face. What's the least energy a photon needs to kick an electron out?"
  study: 'report(work_function(surface(crystal("Al"), (1,1,1))))'
- say: "Solvation energy of acetone in acetonitrile, kcal/mol."
- say: "A student left me a file called water.xyz before going on holiday and swears it's converged. I have my doubts. Don't move anything, just show me the forces on the atoms as they stand."
  study: 'report(forces(structure("water.xyz")))'
- say: "I need the anharmonic vibrational frequencies of water with B3LYP."
- say: "How easily does an electric field distort the electron cloud of carbon disulfide?"
  study: 'report(polarizability("CS2"))'
- say: "Hope the cluster is behaving today. For the intro chapter of my thesis I'd like a plot of the band structure of diamond, nothing fancy, default settings are fine. My supervisor just wants to see that I made it myself."
  study: ['report(band_structure(crystal("diamond")))', 'report(band_structure(crystal("C")))']
- say: "Plot the phonon band structure of silicon along the usual path."
- say: "Burn a mole of ethane to CO2 and steam at room temperature. How much heat comes out?"
  study: 'report(reaction_enthalpy(["ethane", "O2"], ["CO2", "water"]))'
- say: "We run a proton-transfer mass spec for breath analysis, and a clinician has asked whether we'd even see acetone. I'm sure we would but I like to show numbers. Could you calculate the proton affinities of acetone and water?"
  study: 'report(proton_affinity(["acetone", "water"]))'
- say: "How far above the ground state of O2 does the closed-shell singlet sit?"
  study: ['report(spin_gap("O2"))', 'report(spin_gap("O2", multiplicities=(3,1)))']
- say: "Binding energy of the water dimer, in kcal/mol, at the CCSD(T) level."
- say: "I've a poster due at the print shop by five and there's an ugly blank space in the corner. Could you make cube files of the HOMO and LUMO of pyridine? I'll render them myself. You're a lifesaver."
  study: 'report(orbital_cube("pyridine", orbital=["HOMO", "LUMO"]))'
- say: "What's the energy bill for leaving one site empty in a 2x2x2 block of copper?"
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (2,2,2))))'
- say: "Thanks for all the help last month, the paper got accepted! New project: atmospheric acids. To start with I'd like the gas-phase acidity of formic acid, B3LYP, in kJ/mol."
  study: 'method(functional="B3LYP"); report(gas_phase_acidity("formic acid"), unit="kJ/mol")'
- say: "Ionisation energy of methanol, please. It's for the XPS people, so the electron comes out of the oxygen 1s."
- say: "Show me where on acetamide an approaching cation would feel attracted. Something I can colour onto a surface in VMD."
  study: 'report(potential_cube("acetamide"))'
- say: "Run 200 fs of MD on the water dimer at 300 K with the nuclei treated by path integrals."
- say: "How much happier is methanol sitting in water than in vacuum?"
  study: ['report(solvation_energy("methanol", solvent="water"))', 'method(solvent="water"); report(solvation_energy("methanol"))']
- say: "I come from the coupled-cluster world and I'm trying to get a feel for how badly plain DFT overbinds. Humour me: atomization energy of N2 with LDA, PBE and PBE0, in kcal/mol. I promise not to gloat."
  study: 'method(functional=["LDA", "PBE", "PBE0"]); report(atomization_energy("N2"), unit="kcal/mol")'
- say: "Of water, ammonia and hydrogen sulfide, which one would swing round most strongly to line up with a uniform field?"
  study: ['report(highest(dipole(["water", "ammonia", "H2S"])))', 'report(dipole(["water", "ammonia", "H2S"]))', 'report(ranked(dipole(["water", "ammonia", "H2S"]), descending=True))']
- say: "Bader charges on each atom of formamide, please."
- say: "Our process engineer keeps asking why the ammonia loop has to run at such a pressure, and I'd like to answer with a number. What's the Gibbs energy of reaction for N2 + H2 going to NH3 at 700 K and 150 bar? Ideal gases will do."
  study: ['report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure="150 bar"))', 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=150))']
- say: "What's the band gap of GaAs once spin-orbit coupling is switched on?"
- say: "What would it cost to rip benzene completely apart into six carbons and six hydrogens? Electronic energy only."
  study: 'report(atomization_energy("benzene"))'
- say: "Give me the polarizability of benzene at 532 nm."
- say: "I spent the whole weekend fighting with a force field that insists butane has only one shape. Could you rank the conformers of n-butane properly for me, with their populations at 298 K? Then I can go back and complain with evidence."
  study: ['report(conformer_ranking("butane", temperature=298))', 'report(conformer_ranking("butane"))']
- say: "How high is the hill between HCN and HNC, going from the HCN side?"
  study: 'report(neb("HCN", "HNC"))'
- say: "Hello! I'm an experimentalist, so go easy on me. We grow magnesium films and they always come out with the basal plane up. Could you compute the surface energy of Mg(0001)? I'd like to quote it at group meeting."
  study: ['report(surface_energy(crystal("Mg"), miller=(0,0,1)))', 'report(surface_energy(crystal("Mg"), miller=(0,0,0,1)))']
- say: "How fast does HCN turn into HNC at 1000 K, tunnelling included?"
- say: "At which wavenumbers does hydrogen sulfide stretch and bend?"
  study: 'report(frequencies("H2S"))'
- say: "Adsorption energy of CO on top of Pt(111), with the electrode held at 0.6 V vs SHE."
- say: "Somebody ordered heavy water instead of the normal stuff and now the teaching lab has to use it. I need to redo the answer sheet by tomorrow. Can you give me the harmonic frequencies of D2O?"
  study: 'report(frequencies(set_isotope("water", "D", every=True)))'
- say: "In urea, which atoms have gained electrons and which have lost them, and how many?"
  study: 'report(atomic_charges("urea"))'
- say: "I'm reviewing a manuscript that claims CO sticks to aluminium like glue, and it smells wrong. Would you check the adsorption energy of CO on the top site of Al(100)? A 2x2 slab with four layers is enough for a sanity check."
  study: 'report(adsorption_energy(surface(crystal("Al"), (1,0,0), (2,2,4)), "CO", site="top"))'
- say: "How far does an electron in silicon have to jump to get from the top of the filled bands to the bottom of the empty ones?"
  study: 'report(band_gap(crystal("Si")))'
- say: "Density of states for amorphous silicon, 0.1 eV broadening."
- say: "I'd like the S-nought value that a thermo table would list for gaseous acetylene."
  study: 'report(entropy("acetylene"))'
- say: "Could you compute the absorption spectrum of acetone? It's to go with what we measured in the quartz cuvette between 200 and 350 nm."
- say: "Quick favour before I run for my train. The combustion mechanism I inherited has a suspicious entry for methanol. Please compute its gas-phase enthalpy of formation in kJ/mol and I'll look at it tonight."
  study: 'report(formation_enthalpy("methanol"), unit="kJ/mol")'
- say: "Let hydrogen peroxide settle into whatever shape it likes and tell me what it looks like."
  study: ['report(relax("H2O2"))', 'report(geometry(relax("H2O2")))']
- say: "We're writing a grant on dispersion-bound complexes and need one preliminary figure. Could you scan the binding energy of a stacked benzene dimer at 3.4, 3.7, 4.0 and 4.5 Å, with the D3 correction on? It needn't be pretty."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.5])))'
- say: "Stacked benzene dimer at 3.8 Å, binding energy with PBE plus many-body dispersion."
- say: "How deep is the well that holds the two carbons of ethane together, measured from the very bottom up to two methyl radicals?"
  study: 'report(bond_dissociation_energy("ethane", elements="C-C"))'
- say: "Optimise the geometry of ethylene at its S1/S0 conical intersection."
- say: "Is the link between carbon and oxygen in CO more like a double or a triple bond? Put a number on it."
  study: 'report(bond_orders("CO", by="atom"))'
- say: "I've never used a wavelet code before, and the postdoc who knew it has left for a bank. To get my bearings I'd like the total energy of methane at hgrid 0.5, 0.4 and 0.3, just as a table. Many thanks in advance."
  study: 'method(hgrid=[0.5, 0.4, 0.3]); report(energy("methane"))'
- say: "How big does the cube of rock salt want to be, according to LDA?"
  study: 'method(functional="LDA"); report(lattice_constant(crystal("NaCl")))'
- say: "Relax the cell of magnesium, with the pressure of 5 GPa applied along c only."
- say: "My collaborator in Lyon sent over data/slab.xyz, which is MgO with a water on it, and said it was 'roughly right'. I'd rather not build on roughly. Could you relax it while holding the bottom layer fixed?"
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), layers=1)))'
- say: "I want to watch an ammonia molecule shake about for 150 fs at 500 K."
  study: 'report(molecular_dynamics("ammonia", temperature=500, duration=150))'
- say: "The group's been using TD-DFT for the dyes, but for this table I only need the boring ground-state number. Could you give me the HOMO-LUMO gap of naphthalene with B3LYP, in eV? Cheers."
  study: 'method(functional="B3LYP"); report(gap("naphthalene"), unit="eV")'
- say: "HOMO-LUMO gap of naphthalene with CAM-B3LYP, in eV."
- say: "Where does the unpaired electron live in the allyl radical? I'd like a 3D map of up minus down."
  study: 'report(density_cube("allyl radical", spin_density=True))'
- say: "It's the last day of my internship and I want to leave the spreadsheet complete. The only empty cell is the electron affinity of the CN radical, adiabatic, so let the anion relax. Could you fill it for me?"
  study: 'report(electron_affinity("CN", relax=True))'
- say: "For the methyl radical I need the hyperfine couplings, B3LYP with a fine grid."
- say: "How reluctant is germanium to take the place of one silicon atom in a 2x2x2 Si supercell, energy-wise?"
  study: 'report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "Ge"))'
- say: "Surface energy of Cu(111) in contact with molten tin."
- say: "Ethanol and dimethyl ether have the same atoms. Once each has been optimised, which arrangement does nature prefer?"
  study: ['report(lowest(energy(relax(["ethanol", "dimethyl ether"]))))', 'report(ranked(energy(relax(["ethanol", "dimethyl ether"]))))', 'report(reaction_energy(["ethanol"], ["dimethyl ether"]))']
- say: "I teach general chemistry, and every year someone asks why the water angle isn't 90 degrees. This year I want a graph. Could you compute the energy of water with the angle set to 90, 100, 110 and 120 degrees?"
  study: 'report(energy(set_angle("water", [90, 100, 110, 120])))'
- say: "Where does the topmost filled level of thiophene lie, in eV?"
  study: 'report(homo("thiophene"), unit="eV")'
- say: "We're modelling a greenhouse gas budget, and a colleague says that frequencies alone tell you nothing without the band strengths. Fair enough. May I have the IR intensities of CF4, mode by mode?"
  study: 'report(ir_intensities("CF4"))'
- say: "IR spectrum of HCl please, with the P and R branch lines resolved."
- say: "Does N2O4 fall apart into NO2 of its own accord at 350 K?"
  study: 'report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=350))'
- say: "Good afternoon. I am preparing a lecture on metals for second-year engineers and would like one honest picture rather than a textbook cartoon. Could you compute the density of states of aluminium with a 10x10x10 k-mesh? With kind regards."
  study: 'method(kpoints=(10,10,10)); report(density_of_states(crystal("Al")))'
- say: "How much energy would I need to strip one electron from argon?"
  study: 'report(ionisation_energy("Ar"))'
- say: "What's the quadrupole moment of CO2 at the PBE geometry?"
- say: "If I cleave MgO along (100), what do I pay per square metre of new face?"
  study: ['report(surface_energy(crystal("MgO"), miller=(1,0,0)))', 'report(surface_energy(crystal("MgO"), miller=(1,0,0)), unit="J/m^2")']
- say: "So the NMR came back clean and the compound really is just acetaldehyde, how embarrassing. Anyway, for the write-up I still need its optimised geometry at the B3LYP level. Could you run that?"
  study: ['method(functional="B3LYP"); report(relax("acetaldehyde"))', 'method(functional="B3LYP"); report(geometry(relax("acetaldehyde")))']
- say: "Optimise acetaldehyde with B3LYP and tell me where its protons come in ppm."
- say: "How eagerly does pyridine grab an H+ in the gas phase?"
  study: 'report(proton_affinity("pyridine"))'
- say: "We have beamtime at the diamond anvil station in two weeks and I want to know what cell to expect. Please relax the MgO cell under 30 GPa. If it looks sensible I'll come back for more."
  study: ['report(relax_cell(crystal("MgO"), external_pressure="30 GPa"))', 'report(relax_cell(crystal("MgO"), external_pressure=30))']
- say: "Get me the entropy of crystalline MgO at 300 K."
- say: "In the water dimer, does any charge leak from one molecule over to the other?"
  study: ['report(fragment_charges("water dimer"))', 'report(fragment_analysis("water dimer"))']
- say: "Vacancy formation energy in a 2x2x2 nickel cell, PBE+U with U = 4 eV."
- say: "What stands in the way of one methyl spinning freely against the other in ethane? In kcal/mol."
  study: 'report(rotation_barrier("ethane"), unit="kcal/mol")'
- say: "I'm a geochemist and out of my depth here. We model volcanic gas at 1200 K and my table stops at 1000. Could you compute the entropy of H2S at 1200 K? Ordinary pressure is fine."
  study: 'report(entropy("H2S", temperature=1200))'
- say: "Does the first empty level of tetracyanoethylene lie very low? Tell me where it is."
  study: 'report(lumo("tetracyanoethylene"))'
- say: "I'd like the band structure of graphene, the twisted bilayer at the magic angle."
- say: "Our antioxidant paper is nearly done but reviewer 2 wants a reference compound computed the same way. Could you do the O-H bond dissociation enthalpy of phenol with B3LYP, in kcal/mol? Sorry for the short notice."
  study: 'method(functional="B3LYP"); report(bond_dissociation_enthalpy("phenol", elements="O-H"), unit="kcal/mol")'
- say: "Is anything still pulling on the atoms in data/slab.xyz?"
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "Could you work out the dipole moment for me? It's the molecule Priya mentioned at lunch, PBE0 is fine."
- say: "I drew this in ChemDraw and all I can get out of it is the SMILES, CC(=O)NC. It's our little model for a peptide bond. Would you mind computing its dipole moment? No rush, I'm in meetings all day."
  study: 'report(dipole(smiles("CC(=O)NC")))'
- say: "How much disorder is lost when ethylene takes up H2 to become ethane?"
  study: 'report(reaction_entropy(["ethylene", "H2"], ["ethane"]))'
- say: "Which spot does a hydrogen atom like better on Cu(100), right on top of an atom or bridging two?"
  study: ['report(adsorption_energy(surface(crystal("Cu"), (1,0,0)), "H", site=["top", "bridge"]))', 'report(lowest(adsorption_energy(surface(crystal("Cu"), (1,0,0)), "H", site=["top", "bridge"])))']
- say: "Total energy of a neutral water molecule as a doublet, hgrid 0.35."
- say: "Last time I picked a grid by gut feeling and got burnt in review. This time let's do it right: go through hgrid 0.5, 0.45, 0.4, 0.35 and 0.3 for the energy of CO, and stop once it's converged to 1 mHa."
  study: 'report(converge(energy("CO", hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: "How hard is it for acetic acid to let go of its proton when there's no solvent around to help?"
  study: 'report(gas_phase_acidity("acetic acid"))'
- say: "Hi there, I've just started in a battery group and was told to 'get a feel for' the electrolyte. I thought I'd begin with the HOMO and LUMO energies of ethylene carbonate. Could you do those two for me?"
  study: ['report(homo("ethylene carbonate")); report(lumo("ethylene carbonate"))', 'report(single_point("ethylene carbonate", properties=("homo", "lumo")))']
- say: "We're screening electrolytes and I need the HOMO of ethylene carbonate. Everything in the cell is dissolved in DMSO, so put that in as the solvent."
- say: "I'd like to see how the electron energies in germanium vary as you walk through the Brillouin zone."
  study: 'report(band_structure(crystal("Ge")))'
- say: "Run MD on methanol at 300 K for 500 steps with a barostat set to 1 bar."
- say: "Apologies for the essay. We see a weak band in an old cylinder of carbon monoxide, I suspect it's the carbon-13 isotopologue, and my boss suspects a leak. Could you calculate the vibrational frequency of CO with the carbon as 13C?"
  study: ['report(frequencies(set_isotope("CO", "13C")))', 'report(frequencies(set_isotope("CO", "13C", every=True)))']
- say: "Give me the whole ladder of one-electron levels in N2."
  study: 'report(orbital_energies("N2"))'
- say: "First hyperpolarizability of urea with PBE0, please."
- say: "The kids at the open day loved the hydrogen balloon, and one asked how much energy was in it. I'd like to follow up properly. What's the reaction enthalpy for H2 and O2 making water vapour, in kJ/mol?"
  study: 'report(reaction_enthalpy(["H2", "O2"], ["water"]), unit="kJ/mol")'
- say: "Try F2 at 1.30, 1.35, 1.40, 1.45 and 1.50 Å and tell me where the curve bottoms out."
  study: 'report(equilibrium_distance(energy(set_distance("F2", [1.30, 1.35, 1.40, 1.45, 1.50]))))'
- say: "Could you calculate the gap of benzene? I mean the optical one, with the electron-hole attraction in it."
- say: "I keep reading that methylene has a triplet ground state, and as a synthetic chemist I find that faintly offensive. Would you compute the singlet-triplet gap of CH2 for me in kcal/mol? I'll accept the verdict."
  study: ['report(spin_gap("CH2"), unit="kcal/mol")', 'report(spin_gap("CH2", multiplicities=(1,3)), unit="kcal/mol")', 'report(spin_gap("CH2", multiplicities=(3,1)), unit="kcal/mol")']
- say: "Starting from graphite and hydrogen gas, is making a mole of ethylene uphill or downhill in heat, and by how much?"
  study: 'report(formation_enthalpy("ethylene"))'
- say: "Enthalpy of formation of glycine, the crystalline powder as it comes in the bottle."
- say: "Without running any DFT, how far apart are the atoms in water.xyz?"
  study: ['report(measure(structure("water.xyz"), measures="distances"))', 'report(measure(structure("water.xyz")))']
- say: "Our photocathode supplier quotes a value that I don't believe, and I have a call with them on Friday. Could you compute the work function of Cu(100) using a six-layer slab? It'd be nice to have some ammunition."
  study: ['report(work_function(surface(crystal("Cu"), (1,0,0), layers=6)))', 'report(work_function(surface(crystal("Cu"), (1,0,0), (1,1,6))))']
- say: "How much of a bump does the methyl group in propene meet as it turns?"
  study: 'report(rotation_barrier("propene"))'
- say: "How much of a sample of 1,2-dichloroethane is anti and how much gauche, in the vapour at 350 K?"
  study: 'report(conformer_ranking("1,2-dichloroethane", temperature=350))'
- say: "Rank the conformers of ethylene glycol for me, using MP2 for the final energies."
- say: "We're sizing a heat exchanger for a CO2 capture pilot and the intern has lost the data book. Could you give me the ideal-gas heat capacity of CO2 at 300, 500 and 700 K? I owe you a coffee."
  study: 'report(heat_capacity("CO2", temperature=[300, 500, 700]))'
- say: "Knock an electron off ammonia and give the ion time to flatten out. What's the net energy cost?"
  study: 'report(ionisation_energy("ammonia", relax=True))'
- say: "Heat capacity of CO2 at 310 K and 80 bar. We're just above the critical point, so it has to be the real fluid."
- say: "I'm back from parental leave and have forgotten everything, so let's start with something gentle. Just the total energy of the structure in water.xyz, with LDA, in eV. Thank you for your patience."
  study: 'method(functional="LDA"); report(energy(structure("water.xyz")), unit="eV")'
- say: "What c and a does hexagonal zinc end up with if nothing is pressing on it?"
  study: 'report(relax_cell(crystal("Zn")))'
- say: "A friend who does radiation damage asked me over dinner how costly a missing atom is in aluminium and I bluffed. Please save my honour: vacancy formation energy in a 2x2x2 Al supercell, in eV."
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2,2,2))), unit="eV")'
- say: "How much heat would I get from burning a mole of carbon monoxide in oxygen?"
  study: 'report(reaction_enthalpy(["CO", "O2"], ["CO2"]))'
- say: "I'd like a file I can load in VESTA to see where the valence electrons pile up in cyclopropane."
  study: 'report(density_cube("cyclopropane"))'
- say: "Write a cube file of the electron localisation function of cyclopropane."
- say: "Which of benzene, toluene and aniline gives up an electron most readily? Use total energy differences, not orbital levels."
  study: ['report(lowest(ionisation_energy(["benzene", "toluene", "aniline"])))', 'report(ranked(ionisation_energy(["benzene", "toluene", "aniline"])))', 'report(ionisation_energy(["benzene", "toluene", "aniline"]))']
- say: "We switched the extraction from water to ethanol for cost reasons and now the yields are all over the place. As a first step, could you compute the solvation energy of phenol in ethanol? I know it's only a continuum, that's fine."
  study: ['report(solvation_energy("phenol", solvent="ethanol"))', 'method(solvent="ethanol"); report(solvation_energy("phenol"))']
- say: "What would the spectrometer trace of formaldehyde vapour look like between 400 and 4000 wavenumbers, in absorption?"
  study: 'report(ir_spectrum("formaldehyde"))'
- say: "Solvation energy of phenol in a 70:30 water-ethanol mixture."
- say: "My examiner is notorious for asking about the ammonia maser, and the viva is next Wednesday. Could you calculate the inversion barrier of NH3 with PBE0, in kJ/mol, so that I have a number of my own?"
  study: 'method(functional="PBE0"); report(inversion_barrier("ammonia"), unit="kJ/mol")'
- say: "How strongly does a water molecule cling to the MgO(100) face?"
  study: 'report(adsorption_energy(surface(crystal("MgO"), (1,0,0)), "water"))'
- say: "We're fitting a polarisable force field and the noble gases are the easy warm-up, or so I'm told. Could you get the static polarizabilities of He, Ne and Ar? Use crmult 8, since the tails matter."
  study: 'method(crmult=8); report(polarizability(["He", "Ne", "Ar"]))'
- say: "Could I have the inversion splitting of ammonia, the 24 GHz one, from PBE0?"
- say: "Is each water in the dimer a self-contained unit electronically, or do they share too much to be treated separately?"
  study: ['report(fragment_purity("water dimer"))', 'report(fragment_analysis("water dimer"))']
- say: "The strain engineering people down the corridor want to know whether it's worth talking to us. For a first look, could you give the band gap of silicon with the lattice strained uniformly by -2, 0 and 2 percent? Thanks!"
  study: 'report(band_gap(strained(crystal("Si"), strain=[-2, 0, 2])))'
- say: "Band gap of silicon with the G0W0 correction on top of PBE."
- say: "I need the number a table of bond strengths would give for pulling one H off methane at 298 K."
  study: ['report(bond_dissociation_enthalpy("methane", elements="C-H"))', 'report(bond_dissociation_enthalpy("methane", elements="C-H", temperature=298))']
- say: "Relax water.xyz, keeping every atom frozen where it is, and tell me how much the bonds shortened."
- say: "Twist butane's carbon backbone to 0, 60, 120 and 180 degrees, everything else rigid. Where does each one land in energy?"
  study: ['report(energy(set_dihedral("butane", [0, 60, 120, 180], elements="C-C-C-C")))', 'report(energy(set_dihedral("butane", [0, 60, 120, 180])))']
- say: "I'm helping a high-school student with a science fair project on why microwaves heat some things and not others. Could you list the dipole moments of water, CO2, methane and ammonia, largest first? She'll be thrilled."
  study: 'report(ranked(dipole(["water", "CO2", "methane", "ammonia"]), descending=True))'
- say: "Relative to its elements, is nitric oxide thermodynamically stable at 2000 K? I want the free energy."
  study: 'report(formation_gibbs_energy("NO", temperature=2000))'
- say: "Frequencies of methyloxirane with B3LYP, and the VCD sign of each band."
- say: "Okay, third attempt at this SI table, the first two got eaten by a sync conflict. I need the zero-point energies of methane, ethane and propane in kcal/mol. Same default functional as always."
  study: 'report(zero_point_energy(["methane", "ethane", "propane"]), unit="kcal/mol")'
- say: "Is diamond really that much harder to compress than silicon?"
  study: ['report(pick(equation_of_state(crystal(["diamond", "Si"])), "bulk modulus"))', 'report(equation_of_state(crystal(["diamond", "Si"])))']
- say: "Thermal expansion coefficient of diamond from its equation of state."
- say: "How much energy does an electron give up when it attaches itself to NO2, before the nuclei have had time to move?"
  study: 'report(electron_affinity("NO2"))'
- say: "We've got a visitor from the astrochemistry group who's interested in isomers in cold clouds. She asked for the barrier from HNC back to HCN, and I said we could do an NEB. Seven images, if you would."
  study: 'report(neb("HNC", "HCN", images=7))'
- say: "Find the barrier from HCN to HNC. This is the photochemical route, so it all happens on the first excited singlet surface."
- say: "Just the bare electronic energy change, no thermal bits: three acetylenes closing up into one benzene."
  study: 'report(reaction_energy(["acetylene"], ["benzene"]))'
- say: "I'm parametrising a ligand and the automatic tool gave the sulfur a charge that made me laugh out loud. For comparison, could you get me Mulliken charges for dimethyl sulfoxide? Gas phase, nothing special."
  study: 'report(atomic_charges("dimethyl sulfoxide"))'
- say: "Reaction energy for methane plus O2 giving ammonia and water, in kJ/mol."
- say: "What does the outermost occupied orbital of ozone look like in 3D?"
  study: 'report(orbital_cube("ozone", orbital="HOMO"))'
- say: "I'm testing a new trajectory viewer and need something small and real to feed it. Could you run molecular dynamics on methanol at 400 K, 200 steps of 0.5 fs? The science doesn't matter much this time."
  study: 'report(molecular_dynamics("methanol", temperature=400, steps=200, timestep=0.5))'
- say: "Run metadynamics on methanol at 400 K, 200 steps of 0.5 fs."
- say: "Our alloy people are convinced that magnesium goes into aluminium almost for free. I'd like to check before the project review on the 14th. Could you compute the substitution energy of one Mg in a 2x2x2 Al supercell?"
  study: 'report(substitution_energy(supercell(crystal("Al"), (2,2,2)), "Mg"))'
- say: "How much room is there between the last filled and the first empty level in butadiene?"
  study: 'report(gap("butadiene"))'
- say: "How firmly does a pair of hydrogen atoms stay together, from the bottom of the well, in eV?"
  study: ['report(atomization_energy("H2"), unit="eV")', 'report(bond_dissociation_energy("H2"), unit="eV")']
- say: "What would a Stark-effect measurement on OCS give for its permanent moment?"
  study: 'report(dipole("OCS"))'
- say: "Energy levels of the oxygen atom in a 10 tesla magnetic field."
- say: "Greetings from a very rainy Bergen. I'm trying to explain hydrogen bonding to biologists and need a number that they can hold on to. Binding energy of the water dimer, please, PBE0 with D3, in kJ/mol."
  study: 'method(functional="PBE0", dispersion="d3"); report(binding_energy("water dimer"), unit="kJ/mol")'
- say: "Which face of silver is cheaper to expose, (100) or (111)?"
  study: ['report(surface_energy(crystal("Ag"), miller=[(1,0,0), (1,1,1)]))', 'report(lowest(surface_energy(crystal("Ag"), miller=[(1,0,0), (1,1,1)])))']
- say: "Take the water dimer's binding energy and split it into exchange, induction and dispersion, SAPT style."
- say: "I copied these out of a 1970s paper with a magnifying glass, so I hope they're right: H at 0 0 0 and F at 0 0 0.917, in angstrom. Could you compute the dipole at exactly that geometry? I want to compare with their value."
  study: ['report(dipole(coordinates("H 0 0 0\nF 0 0 0.917")))', 'report(dipole(coordinates("2 angstroem\nfree\nH 0 0 0\nF 0 0 0.917")))']
- say: "How much heat must go in to turn a mole of ammonia into free atoms at room temperature?"
  study: 'report(atomization_enthalpy("ammonia"))'
- say: "How much heat must go in to melt a mole of ammonia?"
- say: "Is germanium's smallest electronic jump straight up in k, or does it need a change of momentum? PBE0 please."
  study: 'method(functional="PBE0"); report(band_gap(crystal("Ge")))'
- say: "We're simulating a hydrogen plasma torch, and before any of the hard stuff I want the simple equilibrium number. Could you give me the Gibbs energy of atomization of H2 at 3500 K? The rest we'll do in our own code."
  study: 'report(atomization_gibbs_energy("H2", temperature=3500))'
- say: "Does twisting hydrogen peroxide all the way round its O-O bond take much? Top of the curve minus the bottom."
  study: 'report(rotation_barrier("H2O2", elements="O-O"))'
- say: "My student's optimisation of formic acid finished suspiciously fast, and I'd like an independent look before it goes in the paper. Please optimise it from scratch and compute the harmonic frequencies. PBE is what he used."
  study: ['method(functional="PBE"); report(frequencies(relax("formic acid")))', 'method(functional="PBE"); report(frequencies("formic acid"))']
- say: "Please optimise formic acid and get its frequencies. It has to match my student's runs, which were all M06-2X."
- say: "Take a proton off methanol, let what's left settle, and show me the structure."
  study: ['report(relax(deprotonate("methanol")))', 'report(geometry(relax(deprotonate("methanol"))))']
- say: "What's the effective mass at the conduction band minimum of silicon, including its renormalisation by phonons?"
- say: "I've been asked to give a talk to the ceramics society, who are lovely but sceptical of computers. I thought an equation of state for MgO would win them over. Could you run one with PBEsol and a 4x4x4 mesh?"
  study: 'method(functional="PBEsol", kpoints=(4,4,4)); report(equation_of_state(crystal("MgO")))'
- say: "How are the electronic states of copper spread out in energy around the Fermi level? A smooth curve, please."
  study: 'report(density_of_states(crystal("Cu")))'
- say: "In the gas phase, is methylamine or ammonia the stronger base?"
  study: ['report(proton_affinity(["methylamine", "ammonia"]))', 'report(highest(proton_affinity(["methylamine", "ammonia"])))']
- say: "Could you draw the Fermi surface of copper? 12x12x12 k-points should do."
- say: "The steam reformer model is giving nonsense and I'm checking the inputs one at a time. Next on the list: reaction enthalpy of methane plus water to CO and H2, at 1100 K. Could you do that one for me?"
  study: 'report(reaction_enthalpy(["methane", "water"], ["CO", "H2"], temperature=1100))'
- say: "Which vibrations of CO2 actually soak up infrared light, and how strongly?"
  study: 'report(ir_intensities("CO2"))'
- say: "For methane plus water going to CO and H2 at 1100 K, what turnover frequency should I expect on our nickel catalyst?"
- say: "I know, I know, Hartree-Fock is ancient. But I'm teaching Koopmans' theorem on Monday and it's the only place where it holds. Could you give me the orbital energies of water at the HF level, in eV?"
  study: 'method(functional="HF"); report(orbital_energies("water"), unit="eV")'
- say: "Out of HF, HCl, CO and N2, keep only those with more than 1 debye of charge separation."
  study: 'report(within(dipole(["HF", "HCl", "CO", "N2"]), above="1 Debye"))'
- say: "We use the stuff as an insulating gas in switchgear and management wants a one-page explainer on why it works. Could you calculate the electron affinity of SF6 for me? Vertical is fine for their purposes."
  study: 'report(electron_affinity("SF6"))'
- say: "What voltage does an electron have to fall through to be just able to ionise neon?"
  study: 'report(ionisation_energy("Ne"))'
- say: "Stick an extra H+ on water and tell me what shape it relaxes into."
  study: ['report(relax(protonate("water")))', 'report(geometry(relax(protonate("water"))))']
- say: "I'm writing up the methods section and realised that I never checked the k-mesh, oops. Could you converge the total energy of silicon over 2x2x2, 4x4x4, 6x6x6 and 8x8x8, to within 5 meV? Fingers crossed that 4 was enough."
  study: 'report(converge(energy(crystal("Si"), kpoints=[(2,2,2), (4,4,4), (6,6,6), (8,8,8)]), tolerance="5 meV"))'
- say: "Total energy of bulk silicon on a 4x4x4 mesh, with the SCAN functional."
- say: "How much lower in energy does the chloride ion get when you drop it into water?"
  study: ['report(solvation_energy("Cl-", solvent="water"))', 'method(solvent="water"); report(solvation_energy("Cl-"))']
- say: "How fast does the chloride ion diffuse when you drop it into water?"
- say: "Our collaborators keep talking about the 'sigma hole' on chlorine and I'd like to see one with my own eyes. Could you write out the electrostatic potential of CF3Cl as a cube file? I have a viewer ready."
  study: 'report(potential_cube("CF3Cl"))'
- say: "Does the NH fragment prefer its two loose electrons parallel or paired, and by how much?"
  study: ['report(spin_gap("NH"))', 'report(spin_gap("NH", multiplicities=(3,1)))', 'report(spin_gap("NH", multiplicities=(1,3)))']
- say: "For triplet NH, what's the zero-field splitting in cm-1?"
- say: "What's the price of flattening the nitrogen in trimethylamine?"
  study: 'report(inversion_barrier("trimethylamine"))'
- say: "I'm making a slide on stepwise hydrogenation for an industry audience, who like staircases. Could you give me the energy profile from acetylene to ethylene to ethane, with H2 as the reference for the added hydrogens?"
  study: 'report(energy_profile(["acetylene", "ethylene", "ethane"], references=["H2"]))'
- say: "I have the geometry in water.xyz and the settings are all agreed, PBE0 and hgrid 0.35. Could you calculate the thing the referee asked for?"
- say: "How far apart do neighbouring unit cells of gold repeat, if PBEsol has its way?"
  study: 'method(functional="PBEsol"); report(lattice_constant(crystal("Au")))'
- say: "Sorry, it's me again, the one with the pyrolysis reactor. We think the weakest link in our feed is the C-O bond of dimethyl ether. Could you compute its dissociation energy, plain electronic De, in kJ/mol?"
  study: 'report(bond_dissociation_energy("dimethyl ether", elements="C-O"), unit="kJ/mol")'
- say: "Dissociation energy of the C-O bond in dimethyl ether with CASSCF, in kJ/mol."
- say: "I need the alpha that goes into the Lorentz-Lorenz formula for methane, in the zero-frequency limit."
  study: 'report(polarizability("methane"))'
- say: "Static dielectric constant of bulk MgO, including the ionic part."
- say: "There's a bet in the office on whether the water-gas shift is still favourable at 1000 K. The loser cleans the fridge, so accuracy matters. Gibbs energy for CO + H2O to CO2 + H2 at that temperature, with B3LYP please."
  study: 'method(functional="B3LYP"); report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=1000))'
- say: "Where does the O-H stretch of water move to if both hydrogens are the heavy kind?"
  study: ['report(frequencies(set_isotope("water", "D", every=True)))', 'report(frequencies("water")); report(frequencies(set_isotope("water", "D", every=True)))']
- say: "I have an hour before the seminar and the speaker is going to talk about pyrrole, about which I know nothing. Could you get me its dipole and HOMO-LUMO gap from one calculation, so I can ask something intelligent?"
  study: ['report(single_point("pyrrole", properties=("dipole", "gap")))', 'report(dipole("pyrrole")); report(gap("pyrrole"))']
- say: "Transition dipole of pyrrole for its lowest π-π* band, in debye."
- say: "How deep below the vacuum does the Fermi sea of a Ag(100) slab lie?"
  study: 'report(work_function(surface(crystal("Ag"), (1,0,0))))'
- say: "Build a Ag(100) slab with four layers and give me its STM image at -1 V."
- say: "If you take the H away from formaldehyde as a neutral atom, what geometry does the remaining radical adopt?"
  study: ['report(relax(remove_atom("formaldehyde", element="H")))', 'report(geometry(relax(remove_atom("formaldehyde", element="H"))))']
- say: "We've ordered a bottle of fluoroethanol and the safety office wants to know 'its structure', as though it had just one. Could you find the conformers of 2-fluoroethanol and rank them by energy? Thanks, and have a good weekend."
  study: ['report(conformer_ranking("2-fluoroethanol"))', 'report(ranked(energy(relax(conformers("2-fluoroethanol")))))']
- say: "Seen from the first molecule in \"my dimer.xyz\", how strongly is it coupled to each of the other pieces? I just want the partners ranked, not a binding energy."
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: "Could you rank the crystal polymorphs of glycine by energy?"
- say: "My code reads thermochemistry from a table and crashes because propane is missing. Rather than fix the code, I'd like to fix the table. Please compute the Gibbs energy of propane at 500 K and 2 atm."
  study: 'report(gibbs_energy("propane", temperature=500, pressure="2 atm"))'
- say: "How much vibrational energy can ethanol never get rid of, however cold it gets?"
  study: 'report(zero_point_energy("ethanol"))'
- say: "Gibbs energy of propane at minus 50 kelvin and 2 atm."
- say: "Long story, but a reviewer has accused us of picking the functional that gave the answer we liked. To show that we didn't, could you do the adsorption energy of CO on top of Cu(111) with both PBE and RPBE?"
  study: 'method(functional=["PBE", "RPBE"]); report(adsorption_energy(surface(crystal("Cu"), (1,1,1)), "CO", site="top"))'
- say: "What would the first peak in the He(I) photoelectron spectrum of ethylene be, at its maximum?"
  study: 'report(ionisation_energy("ethylene"))'
- say: "What's the sticking probability of CO on Cu(111) at 150 K? RPBE if you can."
- say: "Is isobutane downhill from n-butane, heat-wise?"
  study: 'report(reaction_enthalpy(["butane"], ["isobutane"]))'
- say: "Our group is moving from plane waves and I'd like to reproduce something I know by heart. Could you compute the energy of silicon at lattice constants 5.3, 5.4, 5.5 and 5.6 Å and put a Birch-Murnaghan fit through it?"
  study: ['report(birch_murnaghan(energy(crystal("Si", a=[5.3, 5.4, 5.5, 5.6]))))', 'report(equation_of_state(crystal("Si"), lattice_constants=[5.3, 5.4, 5.5, 5.6]))']
- say: "How much does a pair of argon atoms gain by sitting 3.5, 3.8 or 4.2 Å apart rather than infinitely far? Include Grimme's D3."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("Ar", distance=[3.5, 3.8, 4.2])))'
- say: "The undergraduates have just learnt about resonance and refuse to believe in one-and-a-half bonds. Could you compute the bond orders between the atoms of benzene? I'd love to put it up on the screen tomorrow morning."
  study: 'report(bond_orders("benzene", by="atom"))'
- say: "How aromatic is benzene? I want the NICS value at the ring centre."
- say: "Is the carbon in CO2 really as electron-poor as the textbooks draw it? Give me the deltas on each atom."
  study: 'report(atomic_charges("CO2"))'
- say: "Atomic charges for methanol, please. They're going into AMBER, so they need to be the RESP ones."
- say: "I work on UV windows and we're tired of quoting other people's numbers. I realise that Kohn-Sham will underestimate it, no lecture needed, but could you calculate the band gap of LiF with a 4x4x4 mesh?"
  study: 'method(kpoints=(4,4,4)); report(band_gap(crystal("LiF")))'
- say: "Heat a lone formaldehyde to 600 K and let Newton take over for 300 steps."
  study: 'report(molecular_dynamics("formaldehyde", temperature=600, steps=300))'
- say: "Exciton binding energy of LiF, 4x4x4 mesh."
- say: "The EPR spectrometer is down for a month so I'm stuck with pictures. Would you make me a cube file of the spin density of NO2? It's for the cover slide of my progress report."
  study: 'report(density_cube("NO2", spin_density=True))'
- say: "Which parts more easily with H+ in vacuum, HF or HBr?"
  study: ['report(gas_phase_acidity(["HF", "HBr"]))', 'report(lowest(gas_phase_acidity(["HF", "HBr"])))']
- say: "Optimise NO2 as a doublet and give me its g-tensor."
- say: "What's the energy penalty for a missing carbon in diamond? Use the cubic cell doubled in each direction."
  study: ['report(vacancy_energy(supercell(crystal("diamond"), (2,2,2))))', 'report(vacancy_energy(supercell(crystal("C"), (2,2,2))))']
- say: "Hi! We're comparing against a solution measurement, so the gas-phase value I got from the handbook is no use. Could you compute the dipole moment of acetonitrile in implicit water? Default functional is fine, thanks so much."
  study: 'method(solvent="water"); report(dipole("acetonitrile"))'
- say: "Which end of ClF is the negative one, and what fraction of an electron has it pulled across?"
  study: 'report(atomic_charges("ClF"))'
- say: "I'd like to know which way and how hard each nucleus in ozone is being pushed, at the starting geometry."
  study: 'report(forces("ozone"))'
- say: "I'm checking a student's lab report, in which dimerising NO2 somehow increases the entropy. Before I get the red pen out, could you calculate the reaction entropy for NO2 going to N2O4 at 320 K?"
  study: 'report(reaction_entropy(["NO2"], ["N2O4"], temperature=320))'
- say: "Dipole of acetonitrile in implicit water, strictly in vacuum with no solvent model."
- say: "Could you compute the vibrational spectrum of benzene as the neutron people at ISIS would see it, with their scattering intensities?"
- say: "What's the total binding of the five atoms in silane, relative to all of them flying free? No vibrational correction."
  study: 'report(atomization_energy("silane"))'
- say: "We just got funding for a project on sodium batteries, hooray, and the kick-off is next week. For the very first slide I'd like the computed lattice constant of sodium metal. An 8x8x8 mesh should be plenty."
  study: 'method(kpoints=(8,8,8)); report(lattice_constant(crystal("Na")))'
- say: "Where would an incoming nucleophile put its electrons in acrolein? Show me that first empty orbital."
  study: 'report(orbital_cube("acrolein", orbital="LUMO"))'
- say: "I'm told the amide bond 'doesn't rotate', which as a physicist I find a bit absolute. Could you work out the rotation barrier about the C-N bond in formamide, in eV? Then I can compare it with kT and be smug."
  study: 'report(rotation_barrier("formamide", elements="C-N"), unit="eV")'
- say: "Melting point of sodium metal from PBE, 8x8x8 mesh."
- say: "How much does the DFT answer for taking the electron off a hydrogen atom miss the exact 13.606 eV by?"
  study: 'report(ionisation_energy("H") - quantity(13.606, "eV"))'
- say: "Positron affinity of the LiH molecule, vertical, in eV."
- say: "Our gas cell has awful resolution, so the sharp sticks I usually get from theory look nothing like the data. Could you simulate the IR spectrum of methanol with lines 30 cm-1 wide? That should be about as blurry as we are."
  study: 'report(ir_spectrum("methanol", line_width=30))'
- say: "Swap one hydrogen of benzene for fluorine. How polar does that make it?"
  study: ['report(dipole(substitute("benzene", "F", element="H")))', 'report(dipole("fluorobenzene"))']
- say: "My supervisor scribbled 'check ΔGf at 800 K' next to methane in my draft and then flew off to Japan. I assume that she means the Gibbs energy of formation. Could you compute it at that temperature?"
  study: 'report(formation_gibbs_energy("methane", temperature=800))'
- say: "Simulate the 2D IR spectrum of N-methylacetamide, 20 cm-1 line width."
- say: "What does the box of titanium shrink to under 10 GPa from all sides?"
  study: ['report(relax_cell(crystal("Ti"), external_pressure="10 GPa"))', 'report(relax_cell(crystal("Ti"), external_pressure=10))']
- say: "Relax the titanium cell and let the angles go too, I'm looking for a monoclinic distortion."
- say: "How much thermal energy can sulfur hexafluoride store per kelvin at 300 K and at 600 K, at fixed pressure?"
  study: 'report(heat_capacity("SF6", temperature=[300, 600]))'
- say: "I've inherited a folder from a former postdoc, and one of the files is \"my dimer.xyz\". No notes, naturally. Could you optimise it with D3 dispersion, so that I at least start from a proper minimum?"
  study: 'method(dispersion="d3"); report(relax(structure("my dimer.xyz")))'
- say: "Going by total energies, does OH hang on to a spare electron more tightly than SH does?"
  study: ['report(electron_affinity(["OH", "SH"]))', 'report(highest(electron_affinity(["OH", "SH"])))']
- say: "We ran out of the usual solvent and ended up doing the reaction in mesitylene, which stinks but works. For the discussion section, could you get the solvation energy of aniline in it, in kcal/mol?"
  study: ['report(solvation_energy("aniline", solvent="mesitylene"), unit="kcal/mol")', 'method(solvent="mesitylene"); report(solvation_energy("aniline"), unit="kcal/mol")']
- say: "We ran out of mesitylene and ended up doing the reaction in chloroform. Could you get the solvation energy of aniline in what we actually used?"
- say: "What's the highest point on the easiest route from vinyl alcohol to acetaldehyde?"
  study: 'report(neb("vinyl alcohol", "acetaldehyde"))'
- say: "Run an NEB starting from acetaldehyde, seven images, and give me the barrier."
- say: "Is a stretch of N2 to 1.2, 1.4 and 1.6 Å very costly? Give me the energy at each."
  study: 'report(energy(set_distance("N2", [1.2, 1.4, 1.6])))'
- say: "The III-V crowd at the conference were all showing band diagrams and I felt left out. Could you compute the band structure of GaAs with LDA? I know the gap will be tiny, that's part of the story I want to tell."
  study: 'method(functional="LDA"); report(band_structure(crystal("GaAs")))'
- say: "Band structure of GaAs with HSE06, usual path."
- say: "Where is the balance point of the molecule in water.xyz, mass-wise?"
  study: 'report(measure(structure("water.xyz"), measures="centre_of_mass"))'
- say: "We're picking a donor for an organic solar cell and I have three candidates on a napkin: furan, thiophene and pyrrole. Could you compute their HOMO energies and tell me which is the highest? Lunch is on me."
  study: ['report(highest(homo(["furan", "thiophene", "pyrrole"])))', 'report(ranked(homo(["furan", "thiophene", "pyrrole"]), descending=True))']
- say: "How much does an oxygen atom gain by landing on Al(111), counted against half an O2?"
  study: 'report(adsorption_energy(surface(crystal("Al"), (1,1,1)), "O", half_molecule=True))'
- say: "For the solar cell work I need the fluorescence quantum yield of anthracene, B3LYP as usual."
- say: "I promised the mass spec facility a favour in return for jumping the queue. They'd like the relaxed structure of the water radical cation, so H2O with charge +1. Could you do it today, by any chance?"
  study: ['report(relax(molecule("water", charge=1)))', 'report(relax(set_state("water", charge=1)))']
- say: "At 800 K, how large is the third-law measure of disorder for a mole of ammonia gas at 10 bar?"
  study: ['report(entropy("ammonia", temperature=800, pressure="10 bar"))', 'report(entropy("ammonia", temperature=800, pressure=10))']
- say: "I'm new to the fragment business and want to try it on something where I know the answer. Could you run a fragment analysis on the water dimer, purities and charges both? If it makes sense I'll move on to bigger things."
  study: 'report(fragment_analysis("water dimer"))'
- say: "How long is the edge of the cubic cell at which calcium metal feels no stress?"
  study: ['report(lattice_constant(crystal("Ca")))', 'report(relax_cell(crystal("Ca")))']
- say: "Does HCl ring at a higher pitch than HBr? Harmonic is fine."
  study: 'report(frequencies(["HCl", "HBr"]))'
- say: "Could you get the energy of the water in water.xyz, embedded QM/MM in a box of 500 TIP3P molecules?"
- say: "I'm drafting a question for the qualifying exam on why N2 is so inert, and want to give them D0 and not De. Could you compute the atomization enthalpy of N2 at 0 K, in eV? Don't tell the students."
  study: 'report(atomization_enthalpy("N2", temperature=0), unit="eV")'
- say: "Can a boron atom sit on a silicon site cheaply? Use 2x2x2 conventional cells and give me the cost."
  study: 'report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "B"))'
- say: "Put a boron in a 2x2x2 silicon supercell and tell me the hole mobility."
- say: "Our nanoparticles keep coming out as octahedra and the boss wants a theory slide by Wednesday. Could you calculate the surface energies of palladium (111), (100) and (110)? I'll do the Wulff construction by myself."
  study: 'report(surface_energy(crystal("Pd"), miller=[(1,1,1), (1,0,0), (1,1,0)]))'
- say: "How much heat is given off when ethylene and steam combine into ethanol vapour at 570 K?"
  study: 'report(reaction_enthalpy(["ethylene", "water"], ["ethanol"], temperature=570))'
- say: "Enthalpy change for ethanol going from the liquid to the vapour at 351 K."
- say: "Would a stream of chloromethane be attracted to a charged rod because of its permanent polarity? Tell me how large that polarity is."
  study: 'report(dipole("chloromethane"))'
- say: "Everyone in the group says that I should use a bigger box for anions and nobody can tell me how much bigger. Could you run the electron affinity of fluorine, the atom, at crmult 6, 8 and 10? I'd like to see for myself."
  study: 'method(crmult=[6, 8, 10]); report(electron_affinity("F"))'
- say: "Optimise (R)-2-butanol and tell me its specific rotation at the sodium D line."
- say: "Is calcium oxide a metal or an insulator, and if it's an insulator, by how many eV?"
  study: 'report(band_gap(crystal("CaO")), unit="eV")'
- say: "Density of states of niobium, and from that its superconducting Tc."
- say: "I'm refereeing a thesis in which the candidate says NF3 inverts as easily as ammonia. That can't be right, can it? Please compute the inversion barriers of both, in kcal/mol. My report is already overdue."
  study: 'report(inversion_barrier(["NF3", "ammonia"]), unit="kcal/mol")'
- say: "Snap Cl2 into two neutral halves. What's the enthalpy cost, the way a data book would list that bond?"
  study: ['report(bond_dissociation_enthalpy("Cl2"))', 'report(bond_dissociation_enthalpy("Cl2", elements="Cl-Cl"))', 'report(atomization_enthalpy("Cl2"))']
- say: "The air conditioning in the machine room has failed again, so please keep this cheap. I only need the HOMO-LUMO gap of benzene with LDA on a coarse grid, hgrid 0.5. It's just to test my plotting script."
  study: 'method(functional="LDA", hgrid=0.5); report(gap("benzene"))'
- say: "Follow Cl2 with real-time electron dynamics for 50 fs after a laser pulse."
- say: "Find the comfiest shape of 1-propanol among its rotamers, each one optimised, and tell me how polar that one is."
  study: 'report(dipole(lowest(energy(relax(conformers("1-propanol"))))))'
- say: "Give me the gap of C2H6O, for the isomer we have in the fridge."
- say: "Is xenon squishier than krypton when you put it between charged plates?"
  study: ['report(polarizability(["Xe", "Kr"]))', 'report(highest(polarizability(["Xe", "Kr"])))']
- say: "We're building a methanol synthesis demo for the science museum and the panel text needs one number. What's the reaction energy for CO2 plus hydrogen going to methanol and water? Electronic energy is fine, in kJ/mol."
  study: 'report(reaction_energy(["CO2", "H2"], ["methanol", "water"]), unit="kJ/mol")'
- say: "How wide does the H-S-H open once hydrogen sulfide has found its minimum?"
  study: ['report(geometry(relax("H2S")))', 'report(relax("H2S"))', 'report(geometry(relax("H2S"), measures="angles"))']
- say: "Optimise ethane and give me the three-bond H-H J coupling."
- say: "Dear LARA, our thermionic emitter project has a milestone on the 30th and I'm behind. Would you kindly compute the work function of tungsten (110), with PBEsol? Thank you in advance."
  study: 'method(functional="PBEsol"); report(work_function(surface(crystal("W"), (1,1,0))))'
- say: "Does cracking ethane into ethylene and hydrogen become spontaneous somewhere among 800, 1000 and 1200 K?"
  study: 'report(reaction_gibbs_energy(["ethane"], ["ethylene", "H2"], temperature=[800, 1000, 1200]))'
- say: "How much does formamide gain, energetically, from being surrounded by ethanol instead of nothing?"
  study: ['report(solvation_energy("formamide", solvent="ethanol"))', 'method(solvent="ethanol"); report(solvation_energy("formamide"))']
- say: "A colleague in kinetics wants to estimate an isotope effect on the back of an envelope and has asked me for the ingredients. Could you compute the zero-point energy of fully deuterated methane, in kJ/mol? She already has CH4."
  study: 'report(zero_point_energy(set_isotope("methane", "D", every=True)), unit="kJ/mol")'
- say: "How does the energy of a lithium crystal respond as I blow it up or shrink it by 1 and 2 percent in every direction? Raw numbers at -2, -1, 0, 1, 2, no fit."
  study: 'report(energy(strained(crystal("Li"), strain=[-2, -1, 0, 1, 2])))'
- say: "I'm making flashcards for my own sanity before the comprehensive exam. One side says 'gas-phase acidity of H2S' and the other side is blank. Could you compute it in kcal/mol?"
  study: 'report(gas_phase_acidity("H2S"), unit="kcal/mol")'
- say: "Strain GaAs by 1 percent and give me the piezoelectric coefficient."
- say: "What does the energy of H2 come to if I force both electrons to have the same spin?"
  study: ['report(energy(molecule("H2", multiplicity=3)))', 'report(energy(set_state("H2", multiplicity=3)))']
- say: "Energy of H2 in its quintet state, PBE."
- say: "How much is released when a bare proton lands on carbon monoxide?"
  study: 'report(proton_affinity("CO"))'
- say: "I've been staring at the XRD all day and need a break from experiments. Could you relax the cell of beryllium, both a and c, with a 8x8x6 k-mesh? I'm curious how close it gets to what I refined."
  study: 'method(kpoints=(8,8,6)); report(relax_cell(crystal("Be")))'
- say: "Relax the beryllium cell and get me the Debye-Waller factors for my refinement at 300 K."
- say: "Add one neutral hydrogen to ethylene and let the result find its feet. What structure comes out?"
  study: ['report(relax(add_atom("ethylene", "H")))', 'report(relax(add_atom("ethylene", "H", element="C")))']
- say: "We're doing a benchmark paper, the kind that nobody reads but everybody cites. For row 17 I need the adiabatic ionisation energy of formaldehyde with BLYP and with B3LYP, in eV. Only forty more rows to go."
  study: 'method(functional=["BLYP", "B3LYP"]); report(ionisation_energy("formaldehyde", relax=True), unit="eV")'
- say: "I'd like the photoelectron band of formaldehyde with its Franck-Condon progression, B3LYP."
- say: "What's H for a mole of steam at 400, 600 and 800 K, electronic energy and all?"
  study: 'report(enthalpy("water", temperature=[400, 600, 800]))'
- say: "Our surface scientist saw water on her MgO crystal and wants to know if any charge moves around. I have a model in data/slab.xyz. Could you give me the net charge on every atom in it? She's coming by at three."
  study: 'report(atomic_charges(structure("data/slab.xyz")))'
- say: "Take data/slab.xyz and give me the oxygen K-edge absorption of the adsorbed water."
- say: "Between HF, water, ammonia and methane, which two hold their top electron most tightly, judging by the orbital level alone?"
  study: ['report(best(homo(["HF", "water", "ammonia", "methane"]), count=2))', 'report(ranked(homo(["HF", "water", "ammonia", "methane"])))']
- say: "Magnetic anisotropy energy of bcc iron on a 10x10x10 mesh, please."
- say: "Happy Friday! One last thing before the pub: I need the heat of formation of hydrazine vapour for a propellant estimate, in kcal/mol, with PBE0. If it takes all weekend that's okay."
  study: 'method(functional="PBE0"); report(formation_enthalpy("hydrazine"), unit="kcal/mol")'
- say: "Does the carbon atom pay much to go from two unpaired electrons to four?"
  study: 'report(spin_gap("C", multiplicities=(3,5)))'
- say: "I'm illustrating a popular article on what molecules 'really look like', and the editor has rejected my ball-and-stick pictures. Could you produce a cube file of the electron density of caffeine? Valence only is fine."
  study: 'report(density_cube("caffeine"))'
- say: "Binding energy of caffeine, please, docked into the adenosine A2A receptor."
- say: "Is the structure in water.xyz at the bottom of a valley or on a pass? Check the curvature right where it is, without optimising."
  study: 'report(frequencies(structure("water.xyz"), relax=False))'
