# Model-written and model-labelled, without sight of LARA's code or phrasing.
- say: "We had a long argument at group meeting about why our old force field gets formamide so wrong, and my hunch is that the charges are simply too small. Before I refit anything I'd like a reference number. Could you optimise formamide with PBE0 and tell me its dipole moment?"
  expect: plan
  study: 'method(functional="PBE0"); report(dipole(relax("formamide")))'
- say: "I'm teaching second-year thermodynamics next week and the textbook example is, as ever, the Haber process. The students never believe that it goes uphill when you heat it. Would you work out delta G for N2 + 3 H2 -> 2 NH3 at 300, 500 and 700 K? In kJ/mol please, they don't know what a hartree is."
  expect: plan
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=[300, 500, 700]), unit="kJ/mol")'
- say: "Our diamond anvil people came back from the beamline with a compression curve for MgO that looks suspiciously soft, and they suspect the ruby calibration. I promised them a theory value by Friday. Can you get me the bulk modulus of MgO in LDA, on a 4x4x4 k mesh?"
  expect: plan
  study:
    - 'method(functional="LDA", kpoints=(4,4,4)); report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))'
    - 'method(functional="LDA", kpoints=(4,4,4)); report(equation_of_state(crystal("MgO")))'
- say: "My student left in June and all I inherited is a folder with no notes. There's a file called water.xyz which she said was already optimised, but I have my doubts. Don't move anything, just tell me how big the forces on the atoms are."
  expect: plan
  study: 'report(forces(structure("water.xyz")))'
- say: "Referee 2 is at it again. They accept the rest of the paper but insist that our hydrogen bond strength is meaningless without van der Waals corrections. Fine. Please take the structure in \"my dimer.xyz\" and compute the binding energy with BLYP plus D3, in kcal/mol, so I can put it in the reply."
  expect: plan
  study: 'method(functional="BLYP", dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: "So the FTIR finally got repaired, and the first gas cell we ran has a bunch of bands that I think come from formaldehyde contamination. It would help to have something to lay over the trace. Can you simulate the infrared spectrum of formaldehyde with B3LYP, with lines about 15 cm-1 wide?"
  expect: plan
  study: 'method(functional="B3LYP"); report(ir_spectrum("formaldehyde", line_width=15))'
- say: "Morning! I've been reading about quenched-in defects in aluminium alloys on the train, and the positron people all quote about 0.67 eV. I'm curious how close we get. Build a 2x2x2 supercell of Al and calculate the vacancy formation energy, would you?"
  expect: plan
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2,2,2))))'
- say: "Last time I ran these I just took whatever grid came out of the box and got told off at my committee meeting. I want to do it properly now. For the total energy of CO, go through grid spacings 0.5, 0.45, 0.4, 0.35 and 0.3 and stop once it's stable to 1 mHa."
  expect: plan
  study: 'report(converge(energy("CO", hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: "How hard is it to turn ammonia inside out like an umbrella?"
  expect: plan
  study: 'report(inversion_barrier("ammonia"))'
- say: "What's the least energetic photon, in eV, that could knock an electron out of benzene?"
  expect: plan
  study:
    - 'report(ionisation_energy("benzene"), unit="eV")'
    - 'report(ionisation_energy("benzene", relax=True), unit="eV")'
- say: "Does methylene prefer to have its two nonbonding electrons paired or parallel, and by how much?"
  expect: plan
  study:
    - 'report(spin_gap("CH2"))'
    - 'report(spin_gap("CH2", relax=True))'
    - 'report(spin_gap("CH2", multiplicities=(1,3)))'
    - 'report(spin_gap("CH2", multiplicities=(1,3), relax=True))'
    - 'report(spin_gap("CH2", multiplicities=(3,1)))'
    - 'report(spin_gap("CH2", multiplicities=(3,1), relax=True))'
- say: "How much heat comes off when a mole of ethane burns completely to CO2 and steam?"
  expect: plan
  study: 'report(reaction_enthalpy(["ethane", "O2"], ["CO2", "water"]))'
- say: "Would CO rather sit on top of an atom or bridge two of them on Al(100)?"
  expect: plan
  study:
    - 'report(adsorption_energy(surface(crystal("Al"), (1,0,0)), "CO", site=["top", "bridge"]))'
    - 'report(ranked(adsorption_energy(surface(crystal("Al"), (1,0,0)), "CO", site=["top", "bridge"])))'
    - 'report(lowest(adsorption_energy(surface(crystal("Al"), (1,0,0)), "CO", site=["top", "bridge"])))'
- say: "In a flask of butane gas at 298 K, what fraction of the molecules is gauche?"
  expect: plan
  study:
    - 'report(conformer_ranking("butane", temperature=298))'
    - 'report(conformer_ranking("butane"))'
- say: "Do the valence band maximum and conduction band minimum of GaAs fall at the same k?"
  expect: plan
  study:
    - 'report(band_gap(crystal("GaAs")))'
    - 'report(band_structure(crystal("GaAs")))'
- say: "How easily is the electron cloud of CO2 distorted by a static electric field?"
  expect: plan
  study: 'report(polarizability("CO2"))'
- say: "H2S opt+freq, b3lyp"
  expect: plan
  study:
    - 'method(functional="B3LYP"); report(frequencies("H2S"))'
    - 'method(functional="B3LYP"); report(frequencies(relax("H2S")))'
    - 'method(functional="B3LYP"); report(relax("H2S")); report(frequencies(relax("H2S")))'
- say: "Si bands, PBE, k 6x6x6"
  expect: plan
  study: 'method(functional="PBE", kpoints=(6,6,6)); report(band_structure(crystal("Si")))'
- say: "EA Cl atom / eV"
  expect: plan
  study: 'report(electron_affinity("Cl"), unit="eV")'
- say: "ZPE CH4 kcal/mol"
  expect: plan
  study: 'report(zero_point_energy("CH4"), unit="kcal/mol")'
- say: "data/slab.xyz -> workfn"
  expect: plan
  study: 'report(work_function(structure("data/slab.xyz")))'
- say: "mulliken q's, acetonitrile"
  expect: plan
  study: 'report(atomic_charges("acetonitrile"))'
- say: "CI-NEB HCN->HNC, 7 imgs"
  expect: plan
  study: 'report(neb("HCN", "HNC", images=7))'
- say: "a0 fcc Cu: LDA vs PBE"
  expect: plan
  study:
    - 'method(functional=["LDA", "PBE"]); report(lattice_constant(crystal("Cu")))'
    - 'method(functional=["LDA", "PBE"]); report(lattice_constant(crystal("Cu", lattice="fcc")))'
- say: ["What's the dipole moment of methanol?", "And with PBE0?"]
  expect: plan
  study: 'method(functional="PBE0"); report(dipole("methanol"))'
- say: ["Atomization energy of ethylene, B3LYP.", "Sorry, I meant acetylene.", "kcal/mol would be handier."]
  expect: plan
  study: 'method(functional="B3LYP"); report(atomization_energy("acetylene"), unit="kcal/mol")'
- say: ["Give me the vibrational frequencies of ammonia.", "Now swap all the hydrogens for deuterium."]
  expect: plan
  study: 'report(frequencies(set_isotope("ammonia", "D", every=True)))'
- say: ["I need the entropy of N2O at 400 K.", "Make that 600.", "Oh, and the vessel is at 5 bar."]
  expect: plan
  study:
    - 'report(entropy("N2O", temperature=600, pressure="5 bar"))'
    - 'report(entropy("N2O", temperature=600, pressure=5))'
- say: ["Band gap of silicon on a 4x4x4 mesh, please.", "Same thing for diamond instead."]
  expect: plan
  study:
    - 'method(kpoints=(4,4,4)); report(band_gap(crystal("diamond")))'
    - 'method(kpoints=(4,4,4)); report(band_gap(crystal("C")))'
- say: ["Get the binding energy of the water dimer with PBE-D3.", "Actually take the dispersion off again."]
  expect: plan
  study: 'method(functional="PBE"); report(binding_energy("water dimer"))'
- say: ["HOMO-LUMO gap of furan?", "Put thiophene and pyrrole in the same table."]
  expect: plan
  study: 'report(gap(["furan", "thiophene", "pyrrole"]))'
- say: ["What's the surface energy of Al(111)?", "Use a six-layer slab."]
  expect: plan
  study: 'report(surface_energy(crystal("Al"), miller=(1,1,1), layers=6))'
- say: "Could you run CCSD(T) on the water dimer so that I have a gold-standard number to compare against?"
  expect: ask
- say: "Where does azobenzene absorb in the UV-vis? I need the first five singlets and their oscillator strengths."
  expect: ask
- say: "Optimise the geometry and send me the frequencies."
  expect: ask
- say: "Dipole moment of the structure in ligand_07.xyz, please."
  expect: ask
- say: "Energy of neutral H2O in its doublet state."
  expect: ask
- say: "13C NMR shifts for toluene, ref TMS"
  expect: ask
- say: "What's the reaction energy for methane going to ammonia? Nothing else on either side."
  expect: ask
- say: "Relax ethanol to its minimum, but none of the atoms is allowed to move."
  expect: ask
- say: "I'm patching up a combustion mechanism that someone assembled in the nineties, and half the thermochemistry has no source at all. The entry that worries me most is the peroxide one. What do you get for the O-O bond dissociation enthalpy in hydrogen peroxide? B3LYP is fine, and the mechanism is in kcal/mol."
  expect: plan
  study: 'method(functional="B3LYP"); report(bond_dissociation_enthalpy("hydrogen peroxide", elements="O-O"), unit="kcal/mol")'
- say: "We're putting together a cover picture and the editor wants something colourful. The paper is mostly about pyridine ligands, so I thought the frontier orbitals would look nice. Could you write out the HOMO and the LUMO of pyridine as files I can load in VMD?"
  expect: plan
  study: 'report(orbital_cube("pyridine", orbital=["HOMO", "LUMO"]))'
- say: "The PTR-MS downstairs uses H3O+ as its reagent ion, and a visitor asked me yesterday why it sees acetone so well. I waved my hands and felt bad about it afterwards. Can you calculate the proton affinity of acetone for me, in kJ/mol?"
  expect: plan
  study: 'report(proton_affinity("acetone"), unit="kJ/mol")'
- say: "I want to show the summer students that molecules aren't the rigid plastic things in their model kits. Nothing publishable, just a little movie. Run molecular dynamics on a methanol molecule at 400 K for 200 steps with a half-femtosecond time step."
  expect: plan
  study: 'report(molecular_dynamics("methanol", temperature=400, steps=200, timestep=0.5))'
- say: "Thanks for the silicon numbers last month, they went straight into the thesis. I've since moved on to light metals, and the trouble with hcp is that one lattice parameter isn't enough. Could you optimise the unit cell of magnesium, both a and c, under an applied pressure of 5 GPa?"
  expect: plan
  study:
    - 'report(relax_cell(crystal("Mg"), external_pressure=5))'
    - 'report(relax_cell(crystal("Mg"), external_pressure="5 GPa"))'
    - 'report(relax_cell(crystal("Mg", lattice="hcp"), external_pressure=5))'
- say: "We're fitting a Morse potential for a wavepacket exercise, and I'd rather give the class real points than made-up ones. It doesn't have to go all the way out to dissociation. Please compute the energy of HCl at bond lengths of 1.1, 1.2, 1.3, 1.4 and 1.5 angstrom using PBE."
  expect: plan
  study: 'method(functional="PBE"); report(energy(set_distance("HCl", [1.1, 1.2, 1.3, 1.4, 1.5])))'
- say: "A colleague in process engineering keeps stopping me in the corridor about a scrubber model. He has measured values for ammonia and methanol already, so don't bother with those, but nothing for acetamide. Could you estimate the solvation energy of acetamide in water and quote it in kJ/mol?"
  expect: plan
  study:
    - 'report(solvation_energy("acetamide", solvent="water"), unit="kJ/mol")'
    - 'method(solvent="water"); report(solvation_energy("acetamide"), unit="kJ/mol")'
- say: "I drew a compound in ChemDraw and I honestly can't remember what it's properly called, but the SMILES it exports is FC(F)C#N. We're wondering about it as an electrolyte additive, so reduction is the concern. Optimise it and then tell me where the LUMO lies, in eV."
  expect: plan
  study: 'report(lumo(relax(smiles("FC(F)C#N"))), unit="eV")'
- say: "Ethanol and dimethyl ether have the same formula. Which is the more stable?"
  expect: plan
  study:
    - 'report(ranked(energy(relax(["ethanol", "dimethyl ether"]))))'
    - 'report(lowest(energy(relax(["ethanol", "dimethyl ether"]))))'
    - 'report(energy(relax(["ethanol", "dimethyl ether"])))'
    - 'report(reaction_energy(["ethanol"], ["dimethyl ether"]))'
- say: "Will N2O4 fall apart into NO2 of its own accord at 350 K?"
  expect: plan
  study: 'report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=350))'
- say: "How much heat does it take to warm a mole of SO2 by one degree at constant pressure, around 500 K?"
  expect: plan
  study: 'report(heat_capacity("SO2", temperature=500))'
- say: "Where does the unpaired electron live in the allyl radical? I'd like to see it in 3D."
  expect: plan
  study:
    - 'report(density_cube("allyl radical", spin_density=True))'
    - 'report(density_cube("allyl", spin_density=True))'
- say: "With no solvent around, which gives up its proton more willingly, formic acid or acetic acid?"
  expect: plan
  study:
    - 'report(gas_phase_acidity(["formic acid", "acetic acid"]))'
    - 'report(ranked(gas_phase_acidity(["formic acid", "acetic acid"])))'
    - 'report(lowest(gas_phase_acidity(["formic acid", "acetic acid"])))'
- say: "How much does it cost to twist one methyl group of ethane past the other?"
  expect: plan
  study: 'report(rotation_barrier("ethane"))'
- say: "Does any charge leak from one molecule to the other in \"my dimer.xyz\"?"
  expect: plan
  study:
    - 'report(fragment_charges(structure("my dimer.xyz")))'
    - 'report(fragment_analysis(structure("my dimer.xyz")))'
- say: "How bent is ozone once it has settled into its minimum?"
  expect: plan
  study:
    - 'report(geometry(relax("ozone")))'
    - 'report(relax("ozone"))'
    - 'report(geometry(relax("ozone"), measures="angles"))'
- say: "dHf CH3OH(g), kJ/mol"
  expect: plan
  study: 'report(formation_enthalpy("CH3OH"), unit="kJ/mol")'
- say: "sp water.xyz pbe0 h=0.3"
  expect: plan
  study:
    - 'method(functional="PBE0", hgrid=0.3); report(energy(structure("water.xyz")))'
    - 'method(functional="PBE0", hgrid=0.3); report(single_point(structure("water.xyz")))'
- say: "DOS bulk Al, 8 8 8 kpts"
  expect: plan
  study: 'method(kpoints=(8,8,8)); report(density_of_states(crystal("Al")))'
- say: "adiab. IP NH3"
  expect: plan
  study: 'report(ionisation_energy("NH3", relax=True))'
- say: "ESP cube, urea pls"
  expect: plan
  study: 'report(potential_cube("urea"))'
- say: "Mayer BOs atom-atom, HCN"
  expect: plan
  study: 'report(bond_orders("HCN", by="atom"))'
- say: "H2O2 HOOH torsion 0-180 step 30, rigid, E"
  expect: plan
  study: 'report(energy(set_dihedral("H2O2", [0, 30, 60, 90, 120, 150, 180])))'
- say: "S(298.15) benzene"
  expect: plan
  study:
    - 'report(entropy("benzene", temperature=298.15))'
    - 'report(entropy("benzene"))'
- say: ["Optimise formic acid.", "What's its dipole at that geometry?"]
  expect: plan
  study:
    - 'report(dipole(relax("formic acid")))'
    - 'report(relax("formic acid")); report(dipole(relax("formic acid")))'
- say: ["Reaction energy for CO + H2O -> CO2 + H2.", "Hmm, it's really the free energy I want, at 600 K.", "In kJ/mol."]
  expect: plan
  study: 'report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=600), unit="kJ/mol")'
- say: ["Vertical ionization energy of formaldehyde.", "What if the cation is allowed to relax?"]
  expect: plan
  study: 'report(ionisation_energy("formaldehyde", relax=True))'
- say: ["Adsorption energy of CO on the top site of Al(111), 2x2 cell, three layers.", "Try the bridge site instead."]
  expect: plan
  study: 'report(adsorption_energy(surface(crystal("Al"), (1,1,1), (2,2,3)), "CO", site="bridge"))'
- say: ["Dipole moments of HF, HCl and HBr.", "Drop HBr.", "Use BLYP."]
  expect: plan
  study: 'method(functional="BLYP"); report(dipole(["HF", "HCl"]))'
- say: ["Can you do the polarizability of methane with MP2?", "OK, PBE0 will do then."]
  expect: plan
  study: 'method(functional="PBE0"); report(polarizability("methane"))'
- say: ["Total energy of O2.", "I want the singlet, not the ground state."]
  expect: plan
  study:
    - 'report(energy(molecule("O2", multiplicity=1)))'
    - 'report(energy(set_state("O2", multiplicity=1)))'
- say: ["Mulliken charges for acetone.", "Now put it in water, implicit is fine."]
  expect: plan
  study: 'method(solvent="water"); report(atomic_charges("acetone"))'
- say: "PBE always gets the gap too small, so give me the G0W0 quasiparticle gap of silicon."
  expect: ask
- say: "How strongly does it stick to the surface?"
  expect: ask
- say: "raman activities CCl4"
  expect: ask
- say: "Heat capacity of methane at -50 K."
  expect: ask
- say: "Please relax data/slab_reconstructed.cif and tell me its work function."
  expect: ask
- say: "I'm writing up the thermoelectrics chapter and the last missing piece is transport. Could you get the lattice thermal conductivity of silicon at 300 K, with three-phonon scattering?"
  expect: ask
- say: "One calculation of acetone's dipole, in vacuum, and that same calculation has to be in water."
  expect: ask
- say: "Cr2 potential curve, CASSCF(12,12) + NEVPT2"
  expect: ask
- say: "The growers next door have started putting germanium into their silicon and asked me whether it goes in happily or under protest. I said I'd find out, which I now regret. Take a 2x2x2 supercell of Si, replace one atom with Ge, and tell me what that substitution costs in eV."
  expect: plan
  study: 'report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "Ge"), unit="eV")'
- say: "I got into a bet over lunch about pi stacking. My office mate says that nothing binds at all for a perfect sandwich, and I say it does once dispersion is in. Stack two benzenes face to face at 3.4, 3.7, 4.0 and 4.3 angstrom and give me the binding energy at each separation with PBE-D3. There's a coffee riding on it."
  expect: plan
  study:
    - 'method(functional="PBE", dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.3])))'
- say: "We're shortlisting small polar molecules for the Stark decelerator, and anything weakly polar is a waste of beam time. The candidates on the whiteboard are ammonia, formaldehyde, acetonitrile, CO and H2S. Work out their dipoles and only show me the ones above 2 debye."
  expect: plan
  study: 'report(within(dipole(["ammonia", "formaldehyde", "acetonitrile", "CO", "H2S"]), above="2 Debye"))'
- say: "Sorry to bother you again, I know it's the end of term. I'm writing the isotope effect section and realised that I only ever ran the light molecule. Could you get the zero-point energy of methane with all four hydrogens replaced by deuterium? kJ/mol, to match the rest of the table."
  expect: plan
  study: 'report(zero_point_energy(set_isotope("methane", "D", every=True)), unit="kJ/mol")'
- say: "A collaborator in Lyon sent over the slab she's been using, and I've saved it as data/slab.xyz. She says it was cut straight from the bulk and never touched. I'd like you to freeze the bottom two layers and let everything else relax."
  expect: plan
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), layers=2)))'
- say: "For the intro of my talk I want one slide showing how much the choice of functional matters, since the audience is mostly experimentalists who think that DFT is a single method. Nitrogen seems a fair victim. Give me the atomization energy of N2 with LDA, PBE, BLYP and B3LYP, all in eV."
  expect: plan
  study: 'method(functional=["LDA", "PBE", "BLYP", "B3LYP"]); report(atomization_energy("N2"), unit="eV")'
- say: "Our device people keep talking about strain engineering as if it were magic, and I'd like a feel for the size of the effect before the next meeting. Keep it simple, the same strain in all directions. How does the band gap of silicon change at -2, -1, 0, 1 and 2 percent?"
  expect: plan
  study: 'report(band_gap(strained(crystal("Si"), strain=[-2, -1, 0, 1, 2])))'
- say: "I've been staring at a photoelectron spectrum of ethylene all afternoon and can't decide on the order of the inner bands. I know Koopmans doesn't strictly hold in DFT, spare me the lecture. Just list the orbital energies of ethylene from PBE0, in eV."
  expect: plan
  study: 'method(functional="PBE0"); report(orbital_energies("ethylene"), unit="eV")'
- say: "Would a CN radical hang on to an extra electron, and how tightly?"
  expect: plan
  study:
    - 'report(electron_affinity("CN"))'
    - 'report(electron_affinity("CN", relax=True))'
- say: "Which face of copper is cheapest to expose: (100), (110) or (111)?"
  expect: plan
  study:
    - 'report(surface_energy(crystal("Cu"), miller=[(1,0,0), (1,1,0), (1,1,1)]))'
    - 'report(ranked(surface_energy(crystal("Cu"), miller=[(1,0,0), (1,1,0), (1,1,1)])))'
    - 'report(lowest(surface_energy(crystal("Cu"), miller=[(1,0,0), (1,1,0), (1,1,1)])))'
- say: "Which of the vibrations of CO2 actually absorb infrared light, and how strongly?"
  expect: plan
  study:
    - 'report(ir_intensities("CO2"))'
    - 'report(ir_spectrum("CO2"))'
- say: "How hard is it to squeeze crystalline silicon into a smaller volume?"
  expect: plan
  study:
    - 'report(pick(equation_of_state(crystal("Si")), "bulk modulus"))'
    - 'report(equation_of_state(crystal("Si")))'
- say: "How much energy does an electron at the Fermi level need to escape through the (111) face of aluminium?"
  expect: plan
  study: 'report(work_function(surface(crystal("Al"), (1,1,1))))'
- say: "What does it take to snap the carbon-chlorine bond of chloromethane into two radicals?"
  expect: plan
  study:
    - 'report(bond_dissociation_energy("chloromethane", elements="C-Cl"))'
    - 'report(bond_dissociation_enthalpy("chloromethane", elements="C-Cl"))'
- say: "How much disorder is lost when ethylene and H2 combine to give ethane?"
  expect: plan
  study: 'report(reaction_entropy(["ethylene", "H2"], ["ethane"]))'
- say: "How much happier is a methanol molecule surrounded by water than on its own in vacuum?"
  expect: plan
  study:
    - 'report(solvation_energy("methanol", solvent="water"))'
    - 'method(solvent="water"); report(solvation_energy("methanol"))'
- say: "PH3 inv. barrier, PBE0, kJ/mol"
  expect: plan
  study: 'method(functional="PBE0"); report(inversion_barrier("PH3"), unit="kJ/mol")'
- say: "dGf NO @ 1000K"
  expect: plan
  study: 'report(formation_gibbs_energy("NO", temperature=1000))'
- say: "EOS NaCl rocksalt, lda"
  expect: plan
  study:
    - 'method(functional="LDA"); report(equation_of_state(crystal("NaCl")))'
    - 'method(functional="LDA"); report(equation_of_state(crystal("NaCl", lattice="rocksalt")))'
- say: "n-propanol confs, top 3, rel E + pops"
  expect: plan
  study:
    - 'report(conformer_ranking("1-propanol", count=3))'
    - 'report(conformer_ranking("n-propanol", count=3))'
- say: "opt NH4+"
  expect: plan
  study:
    - 'report(relax("NH4+"))'
    - 'report(relax(protonate("ammonia")))'
- say: "frag purities 'my dimer.xyz'"
  expect: plan
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: "Cp CH4 300/600/900 K"
  expect: plan
  study: 'report(heat_capacity("CH4", temperature=[300, 600, 900]))'
- say: "r_e F2 from scan 1.30 1.35 1.40 1.45 1.50 A"
  expect: plan
  study: 'report(equilibrium_distance(energy(set_distance("F2", [1.30, 1.35, 1.40, 1.45, 1.50]))))'
- say: ["Lattice constant of aluminium with PBE, 4x4x4 k-points.", "That mesh is too coarse for a metal. Go to 10x10x10."]
  expect: plan
  study: 'method(functional="PBE", kpoints=(10,10,10)); report(lattice_constant(crystal("Al")))'
- say: ["I need a proton affinity.", "Oh, sorry: methylamine."]
  expect: plan
  study: 'report(proton_affinity("methylamine"))'
- say: ["Run 100 steps of MD on water.xyz at 300 K.", "Hotter, 800 K.", "And five times as many steps."]
  expect: plan
  study: 'report(molecular_dynamics(structure("water.xyz"), temperature=800, steps=500))'
- say: ["Barrier to rotation about the C-O bond in methanol.", "Keep the rest of the molecule rigid while it turns.", "kJ/mol please"]
  expect: plan
  study:
    - 'report(rotation_barrier("methanol", elements="C-O", relax=False), unit="kJ/mol")'
    - 'report(rotation_barrier("methanol", relax=False), unit="kJ/mol")'
- say: ["Make me a cube file of the HOMO of butadiene.", "No wait, the LUMO."]
  expect: plan
  study: 'report(orbital_cube("butadiene", orbital="LUMO"))'
- say: ["Ionisation energies of water, ammonia and methane.", "Sort them, biggest first."]
  expect: plan
  study: 'report(ranked(ionisation_energy(["water", "ammonia", "methane"]), descending=True))'
- say: ["Energy of water with the HOH angle at 95, 105 and 115 degrees.", "Add a point at 125."]
  expect: plan
  study: 'report(energy(set_angle("water", [95, 105, 115, 125])))'
- say: ["Vacancy formation energy in a 2x2x2 copper supercell, LDA.", "Switch to PBE.", "And do nickel rather than copper."]
  expect: plan
  study: 'method(functional="PBE"); report(vacancy_energy(supercell(crystal("Ni"), (2,2,2))))'
- say: "What's the melting point of aspirin?"
  expect: ask
- say: "Find me the transition state starting from cyclobutene. I don't know what it turns into."
  expect: ask
- say: "Give me the dipole moment of water in kcal/mol."
  expect: ask
- say: "I'd like the band structure of a single isolated methane molecule along Gamma-X-L, no periodicity."
  expect: ask
- say: "We see a long green afterglow from our naphthalene samples at 77 K and would love to explain it. Can you compute the phosphorescence lifetime, including spin-orbit coupling?"
  expect: ask
- say: "Dope silicon and tell me what it costs."
  expect: ask
- say: "freqs for runs/ts_guess.xyz"
  expect: ask
- say: "Strength of the C-N bond in ethanol?"
  expect: ask
- say: "I'm drawing one of those staircase diagrams for a review on selective hydrogenation, and I'd like the gas-phase baseline before any catalyst comes into it. The steps are acetylene, then ethylene, then ethane, with H2 supplying the extra hydrogens. Could you give me the energies along that sequence relative to acetylene, in eV?"
  expect: plan
  study: 'report(energy_profile(["acetylene", "ethylene", "ethane"], references=["H2"]), unit="eV")'
- say: "The cluster allocation is nearly used up, so please don't launch anything for this one. I just can't open the file on my phone, and I'm sitting in an airport. What are the interatomic distances in water.xyz as it stands?"
  expect: plan
  study:
    - 'report(measure(structure("water.xyz"), measures="distances"))'
    - 'report(measure(structure("water.xyz")))'
    - 'report(geometry(structure("water.xyz")))'
- say: "Our ion trap keeps showing a peak at m/z 31 in negative mode whenever there's methanol in the line, and it has to be the alkoxide. I'm curious how much the C-O bond shortens. Pull the hydroxyl proton off methanol and optimise the anion that's left, with B3LYP."
  expect: plan
  study:
    - 'method(functional="B3LYP"); report(relax(deprotonate("methanol")))'
    - 'method(functional="B3LYP"); report(geometry(relax(deprotonate("methanol"))))'
    - 'method(functional="B3LYP"); report(relax("methoxide"))'
- say: "An astronomer friend is modelling the atmosphere of a very hot Jupiter and asked me whether water even survives on the day side. I told her I'd start with the crudest possible measure. What's the Gibbs free energy of breaking H2O all the way into atoms at 3000 K?"
  expect: plan
  study:
    - 'report(atomization_gibbs_energy("H2O", temperature=3000))'
    - 'report(reaction_gibbs_energy(["H2O"], ["H", "O"], temperature=3000))'
- say: "I'm trying to understand the fragment stuff before I let it loose on a protein, so let's start embarrassingly small. You have my two waters in \"my dimer.xyz\". Take the first molecule as the one of interest and show me how strongly it interacts with each of the other fragments."
  expect: plan
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: "There's a problem in my lecture notes on self-interaction error and I'd like a real number in the solutions this year. Everyone knows the exact answer for hydrogen is 13.598 eV. Compute the ionisation energy of the H atom with LDA and subtract that exact value from it, so they can see the error."
  expect: plan
  study:
    - 'method(functional="LDA"); report(ionisation_energy("H") - quantity(13.598, "eV"))'
    - 'method(functional="LDA"); report(ionisation_energy("H") - quantity(13.598, "eV"), unit="eV")'
- say: "The microwave group only ever sees the most stable form of anything, because their jet is so cold. They're about to try ethylene glycol and want to know if the signal will be strong enough. Could you optimise its conformers, pick the lowest in energy, and give me the dipole moment of that one?"
  expect: plan
  study: 'report(dipole(lowest(energy(relax(conformers("ethylene glycol"))))))'
- say: "I'm learning Bader analysis from a tutorial and the example files on their website are long gone. The analysis itself I'll do on my laptop, so all I need from you is the input. Please write the electron density of formic acid to a cube file, on a fairly fine grid, say a spacing of 0.3."
  expect: plan
  study: 'method(hgrid=0.3); report(density_cube("formic acid"))'
- say: "Even at absolute zero H2 doesn't sit still. How much energy is tied up in that motion?"
  expect: plan
  study: 'report(zero_point_energy("H2"))'
- say: "Which end of ClF carries the negative charge, and how much is on each atom?"
  expect: plan
  study: 'report(atomic_charges("ClF"))'
- say: "How high is the hill that methyl isocyanide has to climb to become acetonitrile?"
  expect: plan
  study: 'report(neb("methyl isocyanide", "acetonitrile"))'
- say: "Of water, ammonia and HF, which is the most polar?"
  expect: plan
  study:
    - 'report(highest(dipole(["water", "ammonia", "HF"])))'
    - 'report(ranked(dipole(["water", "ammonia", "HF"]), descending=True))'
    - 'report(ranked(dipole(["water", "ammonia", "HF"])))'
    - 'report(dipole(["water", "ammonia", "HF"]))'
- say: "If it were up to PBE, how long would the edge of germanium's cubic cell be?"
  expect: plan
  study:
    - 'method(functional="PBE"); report(lattice_constant(crystal("Ge")))'
    - 'method(functional="PBE"); report(relax_cell(crystal("Ge")))'
- say: "Is heat given off or taken up when nitrous oxide is made from its elements, and how much?"
  expect: plan
  study:
    - 'report(formation_enthalpy("nitrous oxide"))'
    - 'report(reaction_enthalpy(["N2", "O2"], ["N2O"]))'
- say: "How tightly do two water molecules hold on to each other?"
  expect: plan
  study:
    - 'report(binding_energy("water dimer"))'
    - 'report(binding_energy("water dimer", relax=True))'
- say: "At what wavenumber should I look for the stretch of carbon monoxide?"
  expect: plan
  study:
    - 'report(frequencies("CO"))'
    - 'report(frequencies("CO"), unit="cm-1")'
    - 'report(ir_intensities("CO"))'
- say: "S-T splitting NH, blyp, eV"
  expect: plan
  study:
    - 'method(functional="BLYP"); report(spin_gap("NH"), unit="eV")'
    - 'method(functional="BLYP"); report(spin_gap("NH", multiplicities=(1,3)), unit="eV")'
    - 'method(functional="BLYP"); report(spin_gap("NH", multiplicities=(3,1)), unit="eV")'
- say: "G(CO2) 800 K 10 atm"
  expect: plan
  study: 'report(gibbs_energy("CO2", temperature=800, pressure="10 atm"))'
- say: "Eads H2O/Al(111) atop, 2x2x4, bottom 2 fixed, +D3"
  expect: plan
  study: 'method(dispersion="d3"); report(adsorption_energy(surface(crystal("Al"), (1,1,1), (2,2,4), fixed_layers=2), "H2O", site="top"))'
- say: "dE: H2 + F2 = 2HF, kcal"
  expect: plan
  study: 'report(reaction_energy(["H2", "F2"], ["HF"]), unit="kcal/mol")'
- say: "smiles C1CO1 -> eHOMO"
  expect: plan
  study: 'report(homo(smiles("C1CO1")))'
- say: "Etot for: Li 0 0 0; H 0 0 1.60 (ang)"
  expect: plan
  study:
    - 'report(energy(coordinates("Li 0 0 0\nH 0 0 1.60")))'
    - 'report(energy(coordinates("2 angstroem\nfree\nLi 0 0 0\nH 0 0 1.60")))'
- say: "SO2 dipole + HL gap, one SCF"
  expect: plan
  study:
    - 'report(single_point("SO2", properties=("dipole", "gap")))'
    - 'report(dipole("SO2")); report(gap("SO2"))'
- say: "atomiz. enthalpy SiH4 298K kJ/mol"
  expect: plan
  study:
    - 'report(atomization_enthalpy("SiH4", temperature=298), unit="kJ/mol")'
    - 'report(atomization_enthalpy("SiH4"), unit="kJ/mol")'
- say: ["Total energy of a 2x1x1 silicon supercell.", "Now take one atom out of it."]
  expect: plan
  study:
    - 'report(energy(vacancy(supercell(crystal("Si"), (2,1,1)))))'
    - 'report(energy(remove_atom(supercell(crystal("Si"), (2,1,1)))))'
- say: ["Optimise formaldehyde with PBE.", "Stick a proton on the oxygen and optimise that instead."]
  expect: plan
  study:
    - 'method(functional="PBE"); report(relax(protonate("formaldehyde", element="O")))'
    - 'method(functional="PBE"); report(relax(protonate("formaldehyde")))'
- say: ["Enthalpy of gaseous ethanol at 350 K.", "Could I have 450 and 550 K as well?"]
  expect: plan
  study: 'report(enthalpy("ethanol", temperature=[350, 450, 550]))'
- say: ["Forces on the atoms in waters.xyz.", "Typo, the file is water.xyz.", "Use a grid spacing of 0.35."]
  expect: plan
  study: 'method(hgrid=0.35); report(forces(structure("water.xyz")))'
- say: ["Solvation energy of phenol in water.", "What about in ethanol?"]
  expect: plan
  study:
    - 'report(solvation_energy("phenol", solvent="ethanol"))'
    - 'method(solvent="ethanol"); report(solvation_energy("phenol"))'
- say: ["Dipole moment of methane.", "Well, zero, obviously. Change one hydrogen to fluorine and try again."]
  expect: plan
  study:
    - 'report(dipole(substitute("methane", "F", element="H")))'
    - 'report(dipole(relax(substitute("methane", "F", element="H"))))'
    - 'report(dipole("fluoromethane"))'
- say: ["HOMO energies of benzene, furan, pyrrole, thiophene and pyridine with B3LYP.", "I only care about the two highest."]
  expect: plan
  study: 'method(functional="B3LYP"); report(best(homo(["benzene", "furan", "pyrrole", "thiophene", "pyridine"]), count=2, descending=True))'
- say: ["Energy of silicon at a = 5.2, 5.3, 5.4, 5.5 and 5.6 angstrom.", "Fit those to Birch-Murnaghan for me."]
  expect: plan
  study:
    - 'report(birch_murnaghan(energy(crystal("Si", a=[5.2, 5.3, 5.4, 5.5, 5.6]))))'
    - 'report(birch_murnaghan(energy(set_lattice_constant(crystal("Si"), [5.2, 5.3, 5.4, 5.5, 5.6]))))'
    - 'report(equation_of_state(crystal("Si"), lattice_constants=[5.2, 5.3, 5.4, 5.5, 5.6]))'
- say: "At what temperature does MgB2 go superconducting? Electron-phonon, Eliashberg, whatever it takes."
  expect: ask
- say: "Can you have a look at benzene for me?"
  expect: ask
- say: "Dock ibuprofen into COX-2 and give me the binding free energy of the best pose."
  expect: ask
- say: "Optimise the neutral ammonium cation with a total charge of -1."
  expect: ask
- say: "EPR g-tensor + hyperfine couplings, methyl radical"
  expect: ask
- say: "Compare the gap of our usual dye with that of the new one Priya made last week."
  expect: ask
- say: "I'd like to watch what happens to ethylene in the first 200 fs after a UV pulse, with surface hopping through the conical intersection."
  expect: ask
- say: "Use B3LYP, but no hybrid functionals, for the atomization energy of CO2."
  expect: ask
