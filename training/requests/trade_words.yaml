# Model-written and model-labelled. A request with no study should be asked about.
- say: "I'm assigning a photoelectron spectrum of furan. Could you get its vertical ionisation energy? In eV, please."
  study: 'report(ionisation_energy("furan"), unit="eV")'
- say: "Our force field gives acetone too little polarity. What dipole does DFT give? Don't optimise."
  study: 'report(dipole("acetone"))'
- say: "The flame model needs one more number. It's the enthalpy of formation of ketene. We work in kJ/mol."
  study: 'report(formation_enthalpy("ketene"), unit="kJ/mol")'
- say: "I'm excited to try this at last. Take ammonia. How high is its inversion barrier?"
  study: 'report(inversion_barrier("ammonia"))'
- say: "We make optical windows from MgO. I need the lattice constant of the crystal. PBE will do."
  study: 'method(functional="PBE"); report(lattice_constant(crystal("MgO")))'
- say: "The handbook has 1.85 D for water. I'd like to see our dipole after optimising. Use PBE0."
  study: 'method(functional="PBE0"); report(dipole(relax("water")))'
- say: "We store methanol as a liquid, but the reactor sees vapour. What's its gas-phase entropy? At 450 K, sorry."
  study: 'report(entropy("methanol", temperature=450))'
- say: "My students keep asking about table salt. Could you compute the band gap of crystalline NaCl? Kohn-Sham is fine."
  study: 'report(band_gap(crystal("NaCl")))'
- say: "Forget pH for now. I want the gas-phase acidity of formic acid. Give it in kcal/mol."
  study: 'report(gas_phase_acidity("formic acid"), unit="kcal/mol")'
- say: "The lecture is on colour, and I need a trend. Get the HOMO-LUMO gaps. The molecules are ethylene, butadiene and benzene."
  study: 'report(gap(molecule(["ethylene", "butadiene", "benzene"])))'
- say: "We run ammonia synthesis over an iron catalyst. What's the Gibbs energy of N2 + 3 H2 -> 2 NH3? The loop is at 700 K and 150 bar."
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=150))'
- say: "I need the absorption maximum of azulene to explain its colour. Please compute the first excited singlet. In nm."
- say: "The buffer is at pH 7.4. What fraction of imidazole is protonated? Please compute its aqueous pKa."
- say: "A reviewer wants one more dipole moment. Use PBE0 and a fine grid. Thanks a lot."
- say: "Benzene is rigid enough that I won't bother optimising. Just give me its polarisability. It's for a scattering estimate."
  study: 'report(polarizability("benzene"))'
- say: "I'm fitting a torsion term. What's the rotation barrier of ethane? Keep it rigid, no relaxation."
  study: 'report(rotation_barrier("ethane", relax=False))'
- say: "There is a lot of dispersion in the published values. Compute the atomization energy of methane. No zero-point, and in kcal/mol."
  study: 'report(atomization_energy("methane"), unit="kcal/mol")'
- say: "Acetonitrile is our usual solvent. I'm curious about the isolated molecule. Give me its HOMO, LUMO and dipole."
  study: 'report(homo("acetonitrile"), lumo("acetonitrile"), dipole("acetonitrile"))'
- say: "I've been charged with updating our tables. First up is the proton affinity of pyridine. They're in kJ/mol."
  study: 'report(proton_affinity("pyridine"), unit="kJ/mol")'
- say: "We see a band at 1746 cm-1 in the gas cell. I suspect formaldehyde. Could you simulate its IR spectrum?"
  study: 'report(ir_spectrum("formaldehyde"))'
- say: "The system is bulk silicon. I'd like its band structure for a slide. Use 60 points on the path."
  study: 'report(band_structure(crystal("Si"), points=60))'
- say: "Our photocathode is aluminium. What's the work function of the (111) face? Photoemission gave us 4.24 eV."
  study: 'report(work_function(surface(crystal("Al"), (1, 1, 1))))'
- say: "Positron annihilation suggests 0.67 eV. Can you get the vacancy formation energy of aluminium? Use a 2x2x2 supercell."
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
- say: "I need the barrier from HCN to HNC for a cloud model. Run an NEB with 7 images. Skip the saddle check."
  study: 'report(neb(molecule("HCN"), molecule("HNC"), images=7, confirm=False))'
- say: "We've just bought a Raman microscope. Could you predict the Raman spectrum of benzene? Intensities matter most."
- say: "I need the optimised bond length of CO. But don't move the atoms at all. It must be fully relaxed."
- say: "This is for a partitioning model. How much is phenol stabilised by implicit water? Solvation energy in kcal/mol, please."
  study: 'method(solvent="water"); report(solvation_energy("phenol"), unit="kcal/mol")'
- say: "Carbenes came up in group meeting. What's the singlet-triplet gap of CH2? Relax each state."
  study: ['report(spin_gap("CH2", multiplicities=(1, 3), relax=True))', 'report(spin_gap("CH2", relax=True))']
- say: "Anion photoelectron work puts it at 1.83 eV. I mean the electron affinity of the OH radical. Can you compute the adiabatic value?"
  study: 'report(electron_affinity("OH", relax=True))'
- say: "I want a colour figure for the cover. Write a cube of the LUMO. The molecule is pyridine."
  study: 'report(orbital_cube("pyridine", orbital="LUMO"))'
- say: "We're arguing about where a cation would sit on furan. An electrostatic potential cube would settle it. No need to optimise."
  study: 'report(potential_cube("furan"))'
- say: "My force field needs starting charges. Mulliken is good enough. Do acetamide."
  study: 'report(atomic_charges("acetamide"))'
- say: "I left two waters in \"my dimer.xyz\". What's their binding energy? Add D3, and give kJ/mol."
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kJ/mol")'
- say: "Priya says water.xyz is already converged. I doubt it. Print the forces, and don't relax anything."
  study: 'report(forces(structure("water.xyz")))'
- say: "I want a short movie for outreach. Run dynamics on one ammonia molecule at 500 K. 200 steps is plenty."
  study: 'report(molecular_dynamics("ammonia", temperature=500, steps=200))'
- say: "We need the viscosity of liquid ethanol. Run a box of it at room temperature. As long as it takes."
- say: "PBE underestimates the gap of silicon. Please redo the crystal with PBE0. I want the band gap in eV."
- say: "Peroxide bleaches the colour from our pulp. How strong is the O-O bond in H2O2? I want De, without zero-point."
  study: 'report(bond_dissociation_energy("H2O2", elements="O-O"))'
- say: "Flame ignition starts with hydrogen abstraction. Get the C-H bond dissociation enthalpy of methane. At 1000 K, actually."
  study: 'report(bond_dissociation_enthalpy("methane", elements="C-H", temperature=1000))'
- say: "I'm sizing a heat exchanger. The gas is CO2 at 600 K. What's its Cp?"
  study: 'report(heat_capacity("CO2", temperature=600))'
- say: "My coupled-cluster energy lacks the vibrational part. Could you supply the zero-point energy of ethylene? B3LYP, in kJ/mol."
  study: 'method(functional="B3LYP"); report(zero_point_energy("ethylene"), unit="kJ/mol")'
- say: "The microwave spectrum shows more than one species. Rank the conformers of 1-propanol. Populations at 200 K, please."
  study: 'report(conformer_ranking("1-propanol", temperature=200))'
- say: "Our anvils are diamond. I'd like its bulk modulus from LDA. Ultrasonics says 443 GPa."
  study: ['method(functional="LDA"); report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))', 'method(functional="LDA"); report(equation_of_state(crystal("diamond")))']
- say: "I'm modelling the upper mantle. Relax the cell of MgO. Put it under 10 GPa."
  study: 'report(relax_cell(crystal("MgO"), external_pressure=10))'
- say: "We cleave MgO along (100). What's the surface energy? J/m^2 would be handy."
  study: ['report(surface_energy(crystal("MgO"), miller=(1, 0, 0)), unit="J/m^2")', 'report(surface_energy(surface(crystal("MgO"), (1, 0, 0))), unit="J/m^2")']
- say: "CO poisons our catalyst. As a toy case, get its adsorption energy on a 2x2 Al(100) slab of three layers. Top site only."
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0), (2, 2, 3)), "CO", site="top"))'
- say: "We grow SiGe for optical modulators. What does it cost to substitute one Ge into bulk silicon? Don't relax."
  study: 'report(substitution_energy(crystal("Si"), "Ge", relax=False))'
- say: "Our reactions run in DMSO. I need the solvation energy of phenol in that solvent. Water is no substitute."
- say: "I'm working on thermal transport. Plot the dispersion of the phonons in silicon. Gamma to X is enough."
- say: "We swapped to heavy water in the cell. What are the harmonic frequencies with both hydrogens of water as deuterium? One molecule only."
  study: ['report(frequencies(set_isotope("water", "D", every=True)))']
- say: "I'm calibrating a gas sensor. I need the IR intensity of each mode. The gas is N2O."
  study: 'report(ir_intensities("N2O"))'
- say: "For the problem set I need a potential curve. Compute the energy of H2 at 0.6, 0.7, 0.8 and 0.9 angstrom. Report eV."
  study: 'report(energy(set_distance("H2", [0.6, 0.7, 0.8, 0.9])), unit="eV")'
- say: "The bending term in my force field feels too stiff. Give me the energy of water at 95, 105 and 115 degrees. Leave the bonds alone."
  study: 'report(energy(set_angle("water", [95, 105, 115])))'
- say: "I'm drawing Newman projections. Take ethane at dihedrals of 0, 30 and 60 degrees. Just single-point energies."
  study: 'report(energy(set_dihedral("ethane", [0, 30, 60])))'
- say: "Stacking matters in our films. Get the binding energy of an ethylene dimer at 3.6, 4.0 and 4.4 angstrom. Oh, and include D3 dispersion."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("ethylene", distance=[3.6, 4.0, 4.4])))'
- say: "I don't trust the default grid. Converge the energy of CO over hgrid 0.5, 0.45, 0.4 and 0.35. Stop at 1 mHa."
  study: 'report(converge(energy("CO", hgrid=[0.5, 0.45, 0.4, 0.35]), tolerance="1 mHa"))'
- say: "We need a polar liquid for the lens. Of acetone, methanol and acetonitrile, which molecule has the largest dipole? Gas phase is fine."
  study: 'report(highest(dipole(molecule(["acetone", "methanol", "acetonitrile"]))))'
- say: "Our lamp ionises only some analytes. Rank benzene, furan and pyrrole by ionisation energy. Lowest first."
  study: 'report(ranked(ionisation_energy(molecule(["benzene", "furan", "pyrrole"]))))'
- say: "I have a bet with Tom. Optimise ethanol and dimethyl ether. Which has the lower energy?"
  study: ['report(lowest(energy(relax(molecule(["ethanol", "dimethyl ether"])))))', 'report(ranked(energy(relax(molecule(["ethanol", "dimethyl ether"])))))']
- say: "I want to show self-interaction error. Compute the ionisation energy of the H atom. Then subtract the exact 13.598 eV."
  study: 'report(ionisation_energy("H") - quantity(13.598, "eV"))'
- say: "Two peaks overlap in my proton spectrum. Can you predict the NMR shifts of ethanol? Relative to TMS."
- say: "I'd like the adsorption energy on Al(111). Use the top site. It's for the catalyst proposal."
- say: "The torch burns acetylene. What's the reaction enthalpy of C2H2 and O2 going to CO2 and water? All gases, in kJ/mol."
  study: 'report(reaction_enthalpy(["C2H2", "O2"], ["CO2", "water"]), unit="kJ/mol")'
- say: "The brown colour deepens as we warm the tube. That's N2O4 going to NO2. What is the reaction entropy?"
  study: 'report(reaction_entropy(["N2O4"], ["NO2"]))'
- say: "Palladium is the catalyst, but leave it out. I want the reaction energy of ethylene plus H2 to ethane. Electronic only, no zero-point."
  study: 'report(reaction_energy(["ethylene", "H2"], ["ethane"]))'
- say: "I'm checking an old JANAF page. What's the Gibbs energy of formation of ammonia? The row is 500 K."
  study: 'report(formation_gibbs_energy("ammonia", temperature=500))'
- say: "We're building a benchmark. I need the atomization enthalpy of HCN at 298.15 K. Use BLYP."
  study: 'method(functional="BLYP"); report(atomization_enthalpy("HCN", temperature=298.15))'
- say: "Chlorine starts to fall apart in our furnace. Get the atomization Gibbs energy of Cl2. It runs at 1500 K."
  study: 'report(atomization_gibbs_energy("Cl2", temperature=1500))'
- say: "The inlet carries methane at 400 K and 5 bar. I need its Gibbs energy there. Ideal gas is fine."
  study: 'report(gibbs_energy("methane", temperature=400, pressure=5))'
- say: "This is for a steam table exercise. Give the enthalpy and entropy of water vapour. Both at 500 K."
  study: 'report(enthalpy("water", temperature=500), entropy("water", temperature=500))'
- say: "I have a valence photoelectron spectrum of silicon. Give me the crystal's density of states to lay over it. Broaden by 0.3 eV."
  study: 'report(density_of_states(crystal("Si"), broadening=0.3))'
- say: "I'm drawing an MO diagram. List the orbital energies of N2. Use eV rather than hartree."
  study: 'report(orbital_energies("N2"), unit="eV")'
- say: "EPR says the electron is mostly on nitrogen. Could you write a spin density cube? It's NO2."
  study: 'report(density_cube("NO2", spin_density=True))'
- say: "I'd like to treat each water in \"my dimer.xyz\" as a fragment. Are they pure enough? Give me the purity by molecule."
  study: 'report(fragment_purity(structure("my dimer.xyz"), by="molecule"))'
- say: "Our dye is too dim. Compute the fluorescence lifetime of anthracene. Start from the relaxed excited state."
- say: "The referee dislikes DFT. Get the atomization energy of water with CCSD(T). Use cc-pVTZ."
- say: "Does a hydrogen bond move any charge? Take \"my dimer.xyz\". I want the net charge on each molecule."
  study: ['report(fragment_charges(structure("my dimer.xyz"), by="molecule"))', 'report(fragment_charges(structure("my dimer.xyz")))']
- say: "The students don't believe in resonance. Give me Mayer bond orders for benzene. Atom by atom."
  study: 'report(bond_orders("benzene", by="atom"))'
- say: "I'm planning a QM/MM partition. Run a fragment analysis on \"my dimer.xyz\". Don't optimise it first."
  study: 'report(fragment_analysis(structure("my dimer.xyz")))'
- say: "This is practice before the protein. Open \"my dimer.xyz\". List the fragment interactions of fragment 1."
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: "I've forgotten how big data/slab.xyz is. How many atoms does it hold? Don't run a calculation."
  study: 'report(measure(structure("data/slab.xyz"), measures="atom_count"))'
- say: "The rigid-body code needs an origin. Find the centre of mass of water.xyz. Take it as it stands."
  study: 'report(measure(structure("water.xyz"), measures="centre_of_mass"))'
- say: "Electron diffraction gave 119 degrees for SO2. What angle do we get? Optimise with PBE."
  study: 'method(functional="PBE"); report(relax("SO2"))'
- say: "I built data/slab.xyz by hand. Please relax it. Keep all Mg atoms fixed, though."
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "We're making strained channels. Get the band gap of silicon at -1, 0 and 1 percent strain. The same in all directions."
  study: 'report(band_gap(strained(crystal("Si"), strain=[-1, 0, 1])))'
- say: "Our electrospray makes protonated methanol. Add a proton to methanol and optimise it. I just want the structure."
  study: 'report(relax(protonate("methanol")))'
- say: "At high pH acetic acid loses its proton. Deprotonate it and give me the HOMO. In vacuum, without optimising."
  study: ['report(homo(deprotonate("acetic acid")))', 'method(solvent="none"); report(homo(deprotonate("acetic acid")))']
- say: "The vendor only sent a SMILES. It's CC(=O)OC. Could you get the dipole and the gap?"
  study: 'report(dipole(smiles("CC(=O)OC")), gap(smiles("CC(=O)OC")))'
- say: "I need a diagram for the hydrogenation talk. Make an energy profile of ethyne, ethylene and ethane. Use H2 as the reference."
  study: 'report(energy_profile(["ethyne", "ethylene", "ethane"], references=["H2"]))'
- say: "We're studying a magnet alloy. What's the lattice constant of bcc iron? It's ferromagnetic, of course."
- say: "I want the solvation energy of acetone in water. But no solvent model may be used. Vacuum only."
- say: "Spectroscopy gives 1.098 angstrom for N2. Scan 1.05, 1.08, 1.11, 1.14 and 1.17 angstrom. Where's the minimum of the curve?"
  study: 'report(equilibrium_distance(energy(set_distance("N2", [1.05, 1.08, 1.11, 1.14, 1.17]))))'
- say: "I want to choose the points myself. Compute silicon at lattice constants 5.3, 5.4, 5.5 and 5.6 angstrom. Then fit Birch-Murnaghan."
  study: ['report(birch_murnaghan(energy(crystal("Si", a=[5.3, 5.4, 5.5, 5.6]))))', 'report(equation_of_state(crystal("Si"), lattice_constants=[5.3, 5.4, 5.5, 5.6]))', 'report(equation_of_state(crystal("Si"), lattice_constants=(5.3, 5.4, 5.5, 5.6)))']
- say: "The Stark decelerator needs polar molecules. Check CO, HF, HCN and ammonia. Keep those with a dipole above 1.5 Debye."
  study: 'report(within(dipole(molecule(["CO", "HF", "HCN", "ammonia"])), above="1.5 Debye"))'
- say: "I can only order two bottles. The candidates are furan, thiophene, pyrrole and benzene. Which two have the smallest gap?"
  study: 'report(best(gap(molecule(["furan", "thiophene", "pyrrole", "benzene"])), count=2))'
- say: "Radiolysis leaves singly charged water behind. Optimise H2O with charge +1. I'd like to see the geometry."
  study: 'report(relax(molecule("water", charge=1)))'
- say: "Oxygen quenches our excited dye. I only need ground-state triplet O2. What's its vibrational frequency?"
  study: ['report(frequencies(molecule("O2", multiplicity=3)))', 'report(frequencies("O2"))']
- say: "We're building an optical trap. It will hold CS2. What's the static polarisability?"
  study: 'report(polarizability("CS2"))'
- say: "The salt came from neutralising methylamine. I want the free base's proton affinity. Experiment is 899 kJ/mol."
  study: 'report(proton_affinity("methylamine"))'
- say: "Phosphine is supposed to be much more rigid than ammonia. Compute both inversion barriers. Use kcal/mol."
  study: 'report(inversion_barrier(molecule(["phosphine", "ammonia"])), unit="kcal/mol")'
- say: "The torsional spectrum of methanol implies 373 cm-1. What rotation barrier do you find? Answer in cm-1 too."
  study: 'report(rotation_barrier("methanol"), unit="cm-1")'
- say: "Our tank of liquid nitrogen is beside the point. I need the entropy of N2 gas. Say 100 K."
  study: 'report(entropy("N2", temperature=100))'
- say: "The sodium flame test is tomorrow's demo. What's the ionisation energy of a Na atom? Give eV."
  study: 'report(ionisation_energy("Na"), unit="eV")'
- say: "The sodium flame is yellow. Can you calculate the wavelength of that emission? I mean the 3p to 3s line."
- say: "We made the (R) enantiomer, I hope. Compute the optical rotation of methyloxirane. At the sodium D line."
- say: "I ran this in Gaussian years ago. Now I'd like it from BigDFT. Optimise formamide with B3LYP."
  study: 'method(functional="B3LYP"); report(relax("formamide"))'
- say: "A colleague will do the TDDFT. From you I just need the HOMO and LUMO of naphthalene. In eV."
  study: 'report(homo("naphthalene"), lumo("naphthalene"), unit="eV")'
- say: "I'm testing the new cluster. Get the total energy of benzene with hgrid 0.35. Use two nodes for an hour."
  study: 'method(hgrid=0.35); report(energy("benzene"))'
- say: "How much does the functional matter? Take the dipole of CO. Try LDA, PBE and PBE0."
  study: 'report(dipole("CO", functional=["LDA", "PBE", "PBE0"]))'
- say: "The extraction is done in ethanol. What's the dipole of acetone in that solvent? Implicit is fine."
  study: 'method(solvent="ethanol"); report(dipole("acetone"))'
- say: "We recrystallised the sample from hexane. It's naphthalene. What is the vertical ionisation energy of the free molecule?"
  study: 'report(ionisation_energy("naphthalene"))'
- say: "Ozone chemistry is this week's topic. I'd like its optimised geometry and its frequencies. No intensities needed."
  study: ['report(relax("ozone"), frequencies("ozone"))', 'report(relax("ozone"), frequencies(relax("ozone")))']
- say: "I need a chemical hardness. Get both the ionisation energy and the electron affinity of SO2. Vertical, in eV."
  study: 'report(ionisation_energy("SO2"), electron_affinity("SO2"), unit="eV")'
- say: "The geometry in water.xyz comes from a force field. Compute its frequencies as it is. Do not relax first."
  study: 'report(frequencies(structure("water.xyz"), relax=False))'
- say: "Rock salt is our pressure marker. I need the equation of state of NaCl. LDA, please."
  study: 'method(functional="LDA"); report(equation_of_state(crystal("NaCl")))'
- say: "I care about the dispersion of the valence bands. Plot the band structure of germanium. No phonons."
  study: 'report(band_structure(crystal("Ge")))'
- say: "The optical gap of diamond is about 5.5 eV. How far off is the Kohn-Sham band gap? Just give me the PBE number."
  study: 'method(functional="PBE"); report(band_gap(crystal("diamond")))'
- say: "I need the optical gap of MgO, exciton included. The Kohn-Sham value is useless to me. Solve Bethe-Salpeter if you must."
- say: "Please scan the bond for me. Go from 1.0 to 1.5 angstrom in steps of 0.1. I need the curve by Friday."
- say: "Colour centres ruin our MgO windows. For reference, what's the band gap of the perfect crystal? Leave the vacancies out."
  study: 'report(band_gap(crystal("MgO")))'
- say: "We're looking at sodium anodes. What's the lattice constant of the metal? Use a 6x6x6 k-point mesh."
  study: 'method(kpoints=(6, 6, 6)); report(lattice_constant(crystal("Na")))'
- say: "Humidity spoils our substrates. How strongly does water adsorb on the top site of Al(100)? Use a 2x2 slab with two layers, and include D3."
  study: 'method(dispersion="d3"); report(adsorption_energy(surface(crystal("Al"), (1, 0, 0), (2, 2, 2)), "water", site="top"))'
- say: "I'm doing a Wulff construction. The metal is aluminium. I need the (110) surface energy, with six layers."
  study: ['report(surface_energy(crystal("Al"), miller=(1, 1, 0), layers=6))', 'report(surface_energy(surface(crystal("Al"), (1, 1, 0), layers=6)))']
- say: "Phenol is our model antioxidant. What's its O-H bond dissociation enthalpy? The literature says 88 kcal/mol."
  study: 'report(bond_dissociation_enthalpy("phenol", elements="O-H"))'
- say: "Cracking starts at the weakest link. Take ethane and its C-C bond. I want the electronic dissociation energy in eV."
  study: 'report(bond_dissociation_energy("ethane", elements="C-C"), unit="eV")'
- say: "In solution the order depends on solvent. I want it without any. Compare the gas-phase acidities of methanol and ethanol."
  study: 'report(gas_phase_acidity(molecule(["methanol", "ethanol"])))'
- say: "Our spectrometer has poor resolution. Simulate the IR spectrum of acetone. Make the lines 50 cm-1 wide."
  study: 'report(ir_spectrum("acetone", line_width=50))'
- say: "I want to see how well energy is conserved. Run MD on water.xyz for 100 fs. Use a 0.25 fs step."
  study: 'report(molecular_dynamics(structure("water.xyz"), duration=100, timestep=0.25))'
- say: "The maser lecture needs a number. Find ammonia's inversion barrier in cm-1. Don't bother confirming the saddle."
  study: 'report(inversion_barrier("ammonia", confirm=False), unit="cm-1")'
- say: "Butane is my test case for a force field. Rank its three lowest conformers with DFT. Energies in kJ/mol."
  study: 'report(conformer_ranking("butane", count=3), unit="kJ/mol")'
- say: "I'm writing about the shift reactor. The reaction is CO + H2O -> CO2 + H2. Give its enthalpy and Gibbs energy, both at 600 K."
  study: 'report(reaction_enthalpy(["CO", "H2O"], ["CO2", "H2"], temperature=600), reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=600))'
- say: "DFT is too slow for this. Minimise butane with the AMBER force field. Report that force field's energy."
- say: "We're planning an XPS run. Predict the carbon 1s photoelectron binding energy of methanol. Include the core hole."
- say: "The threshold photoelectron spectrum shows a long progression. I need ammonia's adiabatic ionisation energy. Leave out zero-point."
  study: 'report(ionisation_energy("ammonia", relax=True))'
- say: "Chlorine ends up as a salt for good reason. What's the electron affinity of the Cl atom? In kJ/mol, for a Born-Haber cycle."
  study: 'report(electron_affinity("Cl"), unit="kJ/mol")'
- say: "I'm testing an isosurface viewer. Any density cube would do, so use methane. Valence electrons are fine."
  study: 'report(density_cube("methane"))'
- say: "Where does an electrophile attack pyrrole? I'd look at the HOMO. Write it as a cube file."
  study: 'report(orbital_cube("pyrrole", orbital="HOMO"))'
- say: "My old code works in atomic units. Optimise HCl. Give the bond length in bohr."
  study: 'report(relax("HCl"), length_unit="bohr")'
- say: "The last optimisation was sloppy. Relax methanol again. Tighten the force tolerance to 0.0001 Ha/bohr."
  study: 'method(force_tolerance=0.0001); report(relax("methanol"))'
- say: "Mesitylene is the solvent in our junction experiments. What's the solvation energy of pyridine in it? Don't optimise."
  study: 'method(solvent="mesitylene"); report(solvation_energy("pyridine"))'
- say: "Dispersion shouldn't matter here, so switch it off. I need the energy of CO2. Use the Krack pseudopotentials."
  study: 'method(dispersion="none", pseudopotential="krack"); report(energy("CO2"))'
- say: "The refrigerant datasheet has a hole in it. It's the ideal-gas heat capacity of propane. We need 250, 300 and 350 K."
  study: 'report(heat_capacity("propane", temperature=[250, 300, 350]))'
- say: "Hydrazine is a liquid in the thruster tank. I want the formation enthalpy of the gas, though. Kcal/mol please."
  study: 'report(formation_enthalpy("hydrazine"), unit="kcal/mol")'
- say: "I'm estimating an isotope effect. Take methane with every hydrogen as deuterium. What's its zero-point energy?"
  study: 'report(zero_point_energy(set_isotope("methane", "D", every=True)))'
- say: "I want the starting point for a radical study. Remove one H from ethane. Then relax what's left."
  study: 'report(relax(remove_atom("ethane", element="H")))'
- say: "The lab needs the boiling point of liquid acetone. Can you calculate it? One atmosphere."
- say: "Take neutral water. Make it a doublet, without adding or removing electrons. What's the energy?"
- say: "Fluorination is the chemists' favourite trick. Replace one H of benzene with F. What's the dipole, unrelaxed?"
  study: 'report(dipole(substitute("benzene", "F", element="H")))'
- say: "Hydrogen atoms add to alkenes in a flame. Add an H atom to ethylene. Optimise the result."
  study: 'report(relax(add_atom("ethylene", "H")))'
- say: "I'm filling in a spreadsheet of fragments. Break the C-O bond of methanol. Give me the energy of each radical, unrelaxed."
  study: 'report(energy(break_bond("methanol", elements="C-O")))'
- say: "Our film's diffraction gives a = 5.47 angstrom. Set silicon to that lattice constant. What's the band gap?"
  study: ['report(band_gap(set_lattice_constant(crystal("Si"), 5.47)))', 'report(band_gap(crystal("Si", a=5.47)))']
- say: "I need a timing for the allocation request. Build a 2x2x1 supercell of silicon. One energy is all I want."
  study: 'report(energy(supercell(crystal("Si"), (2, 2, 1))))'
- say: "This is half of a reorganisation energy. Relax neutral ethylene first. Then give the energy at that geometry with charge +1."
  study: 'report(energy(set_state(relax("ethylene"), charge=1)))'
- say: "The machine-learning people want a test point. They need energy, forces and dipole. Use water.xyz untouched."
  study: ['report(single_point(structure("water.xyz"), properties=("energy", "forces", "dipole")))', 'report(energy(structure("water.xyz")), forces(structure("water.xyz")), dipole(structure("water.xyz")))']
- say: "TPD suggests about 0.5 eV. The structure is in data/slab.xyz. What's the binding energy of the water there?"
  study: 'report(binding_energy(structure("data/slab.xyz")))'
- say: "Ethylene carbonate breaks down when the cell is charged. I'd like its LUMO energy. No solvent for now."
  study: ['report(lumo("ethylene carbonate"))', 'method(solvent="none"); report(lumo("ethylene carbonate"))']
- say: "We measured an oxidation wave at 0.9 V. The compound is aniline. Where's its HOMO, in eV?"
  study: 'report(homo("aniline"), unit="eV")'
- say: "My talk covers a broad spectrum of greenhouse gases. For this slide I just need a dipole. It's for fluoromethane."
  study: 'report(dipole("fluoromethane"))'
- say: "I'm estimating London dispersion coefficients. For that I need polarisabilities. Do neon and argon."
  study: 'report(polarizability(molecule(["Ne", "Ar"])))'
- say: "Our catalyst is a cobalt complex, [Co(NH3)6]2+. Optimise it for me. I have no idea about the spin."
- say: "We need the UV-vis spectrum of benzene. The first five transitions would do. Include oscillator strengths."
- say: "The pH probe drifts when H2S is around. That made me wonder about its shape. What's the equilibrium bond angle?"
  study: 'report(relax("H2S"))'
- say: "The molecule is acetylene. The quantity is the atomization energy. Relax it first, and use PBE0."
  study: 'method(functional="PBE0"); report(atomization_energy("acetylene", relax=True))'
- say: "Tautomers confuse my students. What's the reaction energy from vinyl alcohol to acetaldehyde? Optimise both."
  study: 'report(reaction_energy(["vinyl alcohol"], ["acetaldehyde"], relax=True))'
- say: "Our reformer runs on a nickel catalyst. Is methane plus water to CO and H2 favourable at 1100 K? Give the Gibbs energy of reaction."
  study: 'report(reaction_gibbs_energy(["methane", "water"], ["CO", "H2"], temperature=1100))'
- say: "A hydrogen flame is nearly invisible. What's the enthalpy for H2 and O2 giving water vapour? Use B3LYP."
  study: 'method(functional="B3LYP"); report(reaction_enthalpy(["H2", "O2"], ["water"]))'
- say: "I have the Raman data already. All I need is harmonic frequencies to label it. The molecule is CCl4."
  study: 'report(frequencies("CCl4"))'
- say: "NMR shows restricted rotation in formamide. What's the barrier about the C-N bond? Use 15 degree steps."
  study: 'report(rotation_barrier("formamide", elements="C-N", angle_step=15))'
- say: "Silylene is an intermediate in our CVD. What's the spin gap of SiH2? Vertical is fine, in kcal/mol."
  study: 'report(spin_gap("SiH2"), unit="kcal/mol")'
- say: "We evaporate magnesium contacts. I need the work function of Mg(0001). No relaxation."
  study: 'report(work_function(surface(crystal("Mg"), (0, 0, 1))))'
- say: "LiF is our UV optical material. Please get its lattice constant and band gap. The gap at the usual lattice is fine."
  study: 'report(lattice_constant(crystal("LiF")), band_gap(crystal("LiF")))'
- say: "We cast from liquid aluminium, but this is about the solid. Fit an equation of state for the crystal. Smearing 0.01 Ha."
  study: 'method(smearing=0.01); report(equation_of_state(crystal("Al")))'
- say: "Carbon is a stubborn impurity in our wafers. What's the substitution energy of C in silicon? Use a 2x1x1 supercell."
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 1, 1)), "C"))'
- say: "We're designing a molten salt loop. Simulate liquid NaCl at 1200 K. I need the radial distribution function."
- say: "Can you find the barrier with an NEB? It starts from acetaldehyde. I haven't decided on the product."
- say: "Is the carbon in CO2 really that positively charged? Get the Mulliken charges. PBE is fine."
  study: 'method(functional="PBE"); report(atomic_charges("CO2"))'
- say: "I'm checking the box size. Compute the energy of hydroxide with crmult 5, 6 and 7. Nothing else."
  study: 'report(energy("hydroxide", crmult=[5, 6, 7]))'
- say: "Ammonium is the cation in our salt. Optimise the bare ion. No counter-ion, please."
  study: 'report(relax("ammonium"))'
- say: "The fertiliser shows a strong band near 1380 cm-1. I think it's nitrate. Compute the frequencies of the free ion."
  study: 'report(frequencies("nitrate"))'
- say: "I'm doing a Hofmeister project. Start with chloride. What's its solvation energy in water, in kJ/mol?"
  study: 'method(solvent="water"); report(solvation_energy("chloride"), unit="kJ/mol")'
- say: "Our PTR-MS only sees good bases. Get the proton affinities of acetone and water. Both in kJ/mol."
  study: 'report(proton_affinity(molecule(["acetone", "water"])), unit="kJ/mol")'
- say: "Titan's atmosphere is cold. What's the entropy of ethane gas at 150 K? Pressure 0.1 bar."
  study: 'report(entropy("ethane", temperature=150, pressure=0.1))'
- say: "The rigid-rotor harmonic model is all right for this. I want the heat capacity of SO2. Make it 800 K."
  study: 'report(heat_capacity("SO2", temperature=800))'
- say: "Engines make NO when they run hot. What's its Gibbs energy of formation at 2000 K? In kJ/mol."
  study: 'report(formation_gibbs_energy("NO", temperature=2000), unit="kJ/mol")'
- say: "Spectroscopists quote D0, not De. Give me the atomization enthalpy of H2 at 0 K. In cm-1."
  study: 'report(atomization_enthalpy("H2", temperature=0), unit="cm-1")'
- say: "I'd like to compare with my MP2 value of 5.0 kcal/mol. Relax \"my dimer.xyz\". Just the structure for now."
  study: 'report(relax(structure("my dimer.xyz")))'
- say: "Somebody edited water.xyz. Tell me its distances and angles as they are. No DFT."
  study: ['report(measure(structure("water.xyz"), measures=("distances", "angles")))', 'report(geometry(structure("water.xyz")))']
- say: "I'd like the zero-point energy of methane. Leave out anything vibrational. No frequencies, no zero-point."
- say: "Our group standard is M06-2X. Please use it for the rotation barrier of ethane. Other functionals won't be accepted."
- say: "The dye's colour comes later. First I need a good structure of azulene. Optimise it with PBE."
  study: 'method(functional="PBE"); report(relax("azulene"))'
- say: "Thiophene is the monomer in our cells. Optimise it, then give the gap. In eV, if you would."
  study: 'report(gap(relax("thiophene")), unit="eV")'
- say: "Radio astronomers see HCN everywhere. I need its dipole. Relax first, on a grid of 0.15 angstrom."
  study: 'method(hgrid="0.15 angstrom"); report(dipole(relax("HCN")))'
- say: "SF6 keeps our switchgear from arcing. What's its electron affinity? Vertical only, don't relax the anion."
  study: 'report(electron_affinity("SF6"))'
- say: "Does Koopmans work in DFT? Take formaldehyde. Show me the HOMO and the ionisation energy."
  study: 'report(homo("formaldehyde"), ionisation_energy("formaldehyde"))'
- say: "We use a helium lamp at 21.2 eV. The target is CO. List its Kohn-Sham levels so I can label the photoelectron bands."
  study: 'report(orbital_energies("CO"))'
- say: "I want a reference curve for an STM experiment. Plot the density of states of benzene. Just the molecule, no gold underneath."
  study: 'report(density_of_states("benzene"))'
- say: "Halogen bonding needs a sigma hole. Make a cube of the electrostatic potential of chloromethane. Optimise it beforehand."
  study: 'report(potential_cube(relax("chloromethane")))'
- say: "Greenhouse strength comes down to band intensities. Compute them in the IR for methane and CO2. I don't need a plot."
  study: 'report(ir_intensities(molecule(["methane", "CO2"])))'
- say: "Ethylene glycol is a viscous liquid because of its hydrogen bonds. Rank the conformers of a single molecule. Use D3."
  study: 'method(dispersion="d3"); report(conformer_ranking("ethylene glycol"))'
- say: "I'd like to watch a vibrationally hot molecule. Do 300 MD steps of formaldehyde. Set it to 1000 K."
  study: 'report(molecular_dynamics("formaldehyde", steps=300, temperature=1000))'
- say: "Enols survive longer in a flame than we thought. Find the NEB barrier from vinyl alcohol to acetaldehyde. Kcal/mol, please."
  study: 'report(neb(molecule("vinyl alcohol"), molecule("acetaldehyde")), unit="kcal/mol")'
- say: "We photolyse formaldehyde. Optimise its S1 excited state. I need to know how much it puckers."
- say: "I need the reaction enthalpy for methane turning into ammonia. Nothing else goes in or comes out. Use kJ/mol."
- say: "Magnesium isn't cubic, so one edge won't do. Relax the cell of the crystal. I want a and c."
  study: 'report(relax_cell(crystal("Mg")))'
- say: "Our lasers are GaAs. Is the band gap direct in DFT? Photoluminescence puts it at 1.42 eV."
  study: 'report(band_gap(crystal("GaAs")))'
- say: "Self-diffusion needs vacancies. What does one cost in aluminium? Relax the neighbours, and give eV."
  study: 'report(vacancy_energy(crystal("Al"), relax=True), unit="eV")'
- say: "This is a first look at corrosion. Put an O atom on the hollow site of a 2x2x3 Al(100) slab. I want the adsorption energy without relaxing."
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0), (2, 2, 3)), "O", site="hollow", relax=False))'
- say: "LEED shows a small rumpling. Build a four-layer MgO(100) slab. Relax it with the bottom two layers fixed."
  study: ['report(relax(surface(crystal("MgO"), (1, 0, 0), layers=4, fixed_layers=2)))', 'report(relax(fix_atoms(surface(crystal("MgO"), (1, 0, 0), layers=4), layers=2)))']
- say: "Our sensor responds through its work function. Place CO on top of a 2x2x3 Al(111) slab. What's the work function then?"
  study: 'report(work_function(add_adsorbate(surface(crystal("Al"), (1, 1, 1), (2, 2, 3)), "CO", site="top")))'
- say: "I'm worried about sampling. Converge the energy of bulk silicon over 2x2x2, 4x4x4 and 6x6x6 k-meshes. Tolerance 2 mHa."
  study: 'report(converge(energy(crystal("Si"), kpoints=[(2, 2, 2), (4, 4, 4), (6, 6, 6)]), tolerance="2 mHa"))'
- say: "Dispersion holds benzene together, they say. Stack two at 3.8 angstrom. Get the binding energy with D2."
  study: 'method(dispersion="d2"); report(binding_energy(dimer("benzene", distance=3.8)))'
- say: "I'm building a dipole moment function. Take HF at 0.85, 0.92 and 1.0 angstrom. Give the dipole at each."
  study: 'report(dipole(set_distance("HF", [0.85, 0.92, 1.0])))'
- say: "CO2 bends when it binds to a catalyst. Bend the free molecule to 140 degrees. Where's the LUMO then?"
  study: 'report(lumo(set_angle("CO2", 140)))'
- say: "Peroxide's polarity depends on its twist. Set the H2O2 dihedral to 90, 120 and 180 degrees. I'd like dipoles, not energies."
  study: 'report(dipole(set_dihedral("H2O2", [90, 120, 180])))'
- say: "I need a number for a safety report. It's the enthalpy of formation of gaseous nitromethane. Never mind the entropy."
  study: 'report(formation_enthalpy("nitromethane"))'
- say: "The burner design hangs on this. What's the laminar flame speed of methane in air? Assume a stoichiometric mix."
- say: "I'd like to dope silicon. Swap one atom and give me the substitution energy. Use a 2x2x2 supercell."
- say: "THF was the solvent in the synthesis. The product is benzonitrile. What's its gas-phase dipole?"
  study: 'report(dipole("benzonitrile"))'
- say: "My advisor got excited about cubane. Could you optimise it? Stop after 50 steps at most."
  study: 'method(max_steps=50); report(relax("cubane"))'
- say: "The SCF was noisy last time. Recompute the forces on ammonia. Set gnrm_cv to 1e-6."
  study: 'method(gnrm_cv=1e-6); report(forces("ammonia"))'
- say: "We'll move to big systems soon. Try linear scaling on naphthalene. The total energy is enough."
  study: 'method(linear_scaling=True); report(energy("naphthalene"))'
- say: "Fluorine's bond is famously weak. Compare the atomization energies of F2 and Cl2. No thermal corrections."
  study: 'report(atomization_energy(molecule(["F2", "Cl2"])))'
- say: "Sunlight breaks up chloromethane aloft. I only want the ground-state C-Cl bond dissociation enthalpy. In kJ/mol."
  study: 'report(bond_dissociation_enthalpy("chloromethane", elements="C-Cl"), unit="kJ/mol")'
- say: "HCl gives a very low pH in water. How acidic is it in the gas phase? Use PBE0."
  study: 'method(functional="PBE0"); report(gas_phase_acidity("HCl"))'
- say: "The exam has a question on sign conventions. What's the entropy change for 2 CO + O2 -> 2 CO2? In J/mol/K."
  study: 'report(reaction_entropy(["CO", "O2"], ["CO2"]), unit="J/mol/K")'
- say: "A polarisable force field is next on my list. I need methanol's dipole and polarisability. Skip the optimisation."
  study: 'report(dipole("methanol"), polarizability("methanol"))'
- say: "Our kinetics code wants three things for ethylene. They're the enthalpy, entropy and heat capacity. All at 700 K."
  study: 'report(enthalpy("ethylene", temperature=700), entropy("ethylene", temperature=700), heat_capacity("ethylene", temperature=700))'
- say: "We labelled our CO with carbon-13. What's the harmonic frequency now? The unlabelled band is at 2143 cm-1."
  study: 'report(frequencies(set_isotope("CO", "13C")))'
- say: "Does water change the frontier levels much? Compute the gap of formamide in implicit water. I have the vacuum value already."
  study: 'method(solvent="water"); report(gap("formamide"))'
- say: "The sample is dissolved in chloroform. Please compute acetone's IR spectrum in that solvent. The shift is the whole point."
- say: "Our collaborator only trusts VASP. Run silicon's band structure in that code. Use a 500 eV plane-wave cutoff."
- say: "The photoelectron peak of water sits at 12.62 eV. Calculate the vertical ionisation energy. Report it minus that measured value."
  study: 'report(ionisation_energy("water") - quantity(12.62, "eV"))'
- say: "How much does methylation help a base? Take the proton affinity of methylamine minus that of ammonia. In kcal/mol."
  study: 'report(proton_affinity("methylamine") - proton_affinity("ammonia"), unit="kcal/mol")'
- say: "I need a good acceptor. Look at benzene, pyridine and pyrazine. Which has the lowest LUMO?"
  study: 'report(lowest(lumo(molecule(["benzene", "pyridine", "pyrazine"]))))'
- say: "We're choosing a gas for the optical cell. Sort N2, CO2 and methane by polarisability. Largest first."
  study: 'report(ranked(polarizability(molecule(["N2", "CO2", "methane"])), descending=True))'
- say: "Our detector's lamp gives limited energy. Screen acetone, methane, benzene and water. Keep the ones with ionisation energy below 10.6 eV."
  study: 'report(within(ionisation_energy(molecule(["acetone", "methane", "benzene", "water"])), below="10.6 eV"))'
- say: "Only one conformer survives in the jet. Relax the conformers of ethanol and pick the lowest in energy. What's its dipole?"
  study: 'report(dipole(lowest(energy(relax(conformers("ethanol"))))))'
- say: "I drew the compound as N#CC=C. It's a liquid with a nasty smell. Give me the IR spectrum of one molecule."
  study: 'report(ir_spectrum(smiles("N#CC=C")))'
- say: "I'm estimating memory for a job. How many valence electrons does caffeine have? Just count them."
  study: 'report(measure("caffeine", measures="valence_electron_count"))'
- say: "Methyl is everywhere in a flame. Is the radical flat? Optimise CH3 and show me."
  study: 'report(relax("CH3"))'
- say: "Hydronium is what pH really counts. What's the inversion barrier of the isolated ion? In kJ/mol."
  study: 'report(inversion_barrier("hydronium"), unit="kJ/mol")'
- say: "The salt plates keep cracking. What's the surface energy of NaCl(100)? Unrelaxed is fine."
  study: ['report(surface_energy(crystal("NaCl"), miller=(1, 0, 0), relax=False))', 'report(surface_energy(surface(crystal("NaCl"), (1, 0, 0)), relax=False))']
- say: "ARPES time is coming up next month. I want the bands and the density of states. The sample is bulk aluminium."
  study: 'report(band_structure(crystal("Al")), density_of_states(crystal("Al")))'
- say: "We're designing a prism. I need the optical dispersion of MgO. That is, the refractive index from 400 to 800 nm."
- say: "Please get the entropy of argon. The temperature is -50 K. Yes, kelvin."
- say: "Nitrogen fixation is hard for a reason. What's the bond dissociation energy of N2? No zero-point correction, in eV."
  study: 'report(bond_dissociation_energy("N2"), unit="eV")'
- say: "I'm after a rough answer before lunch. Get the gap of pyrazine. LDA and hgrid 0.5 are fine."
  study: 'method(functional="LDA", hgrid=0.5); report(gap("pyrazine"))'
- say: "Urea crystals are used in nonlinear optical devices. I only want the single molecule. What's its dipole after relaxation?"
  study: 'report(dipole(relax("urea")))'
- say: "The cyano radical grabs electrons like a halogen. Compute its electron affinity. The measured one is 3.86 eV."
  study: 'report(electron_affinity("CN"))'
- say: "I need a doubly charged ion for the mass spec paper. Take argon with charge +2. What's its total energy?"
  study: 'report(energy(molecule("Ar", charge=2)))'
- say: "Finite differences worry me. Redo the frequencies of ammonia. Use a displacement of 0.01 bohr this time."
  study: 'report(frequencies("ammonia", displacement=0.01))'
- say: "The thermochemistry table has a blank for benzene. I need its entropy. Use symmetry number 12, and cal/mol/K."
  study: 'report(entropy("benzene", symmetry_number=12), unit="cal/mol/K")'
- say: "We make methanol over a copper catalyst. The reaction is CO plus H2 to methanol. What's delta G at 520 K and 50 bar?"
  study: 'report(reaction_gibbs_energy(["CO", "H2"], ["methanol"], temperature=520, pressure=50))'
- say: "Ring strain makes a good tutorial. Get the enthalpy for cyclopropane isomerising to propene. I don't need the barrier."
  study: 'report(reaction_enthalpy(["cyclopropane"], ["propene"]))'
- say: "Here's a quick sanity check. Compute the reaction energy of H2 + Cl2 -> 2 HCl. Don't optimise, and use eV."
  study: 'report(reaction_energy(["H2", "Cl2"], ["HCl"]), unit="eV")'
- say: "The X-ray people want a model density. Write the density cube for urea. Also print its Mulliken charges."
  study: 'report(density_cube("urea"), atomic_charges("urea"))'
- say: "Is the hydrogen bond partly covalent? Look at \"my dimer.xyz\". I'd like the bond order between the two molecules."
  study: ['report(bond_orders(structure("my dimer.xyz"), by="molecule"))', 'report(bond_orders(structure("my dimer.xyz")))']
- say: "We're trying to identify a radical by EPR. Calculate the g-tensor of NO2. Hyperfine couplings too."
- say: "I need the Gibbs energy of methanol at our reactor's temperature. That's nowhere near room temperature. I'll have to look it up."
- say: "Glycine is a zwitterion at neutral pH. I want the ordinary neutral gas-phase form, though. Optimise it."
  study: 'report(relax("glycine"))'
- say: "Simulations usually treat water as rigid. How stiff is it really? Give me its harmonic frequencies with BLYP."
  study: 'method(functional="BLYP"); report(frequencies("water"))'
- say: "Germanium is our detector material. What's the equilibrium lattice constant? X-rays say 5.658 angstrom."
  study: 'report(lattice_constant(crystal("Ge")))'
- say: "I'm checking the pressure calibration. Relax the NaCl cell at 5 GPa. PBE, please."
  study: 'method(functional="PBE"); report(relax_cell(crystal("NaCl"), external_pressure=5))'
- say: "I only want a raw number for my notes. Take one atom out of a 2x1x1 aluminium supercell. Report the total energy, not the formation energy."
  study: 'report(energy(vacancy(supercell(crystal("Al"), (2, 1, 1)))))'
- say: "Ammonia is our probe for acid sites on the catalyst. What's its adsorption energy on the top site of a 2x2x2 Al(100) slab? In kJ/mol."
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0), (2, 2, 2)), "ammonia", site="top"), unit="kJ/mol")'
- say: "Lithium dendrites are ruining our cells. I'd like the work function of Li(100). Use five layers."
  study: 'report(work_function(surface(crystal("Li"), (1, 0, 0), layers=5)))'
- say: "Propene's methyl group splits the rotational spectrum. What's the barrier to its rotation? Use kJ/mol."
  study: 'report(rotation_barrier("propene"), unit="kJ/mol")'
- say: "Nitrenes are new to me. How far apart are the triplet and singlet of NH? Don't relax either."
  study: ['report(spin_gap("NH", multiplicities=(3, 1)))', 'report(spin_gap("NH"))']
- say: "We dissolve urea in ethanol for the assay. Compute its solvation energy there. Let the geometry relax."
  study: 'method(solvent="ethanol"); report(solvation_energy("urea", relax=True))'
- say: "Hydrogen is so light that the vibration matters. What's the zero-point energy of H2? In meV."
  study: 'report(zero_point_energy("H2"), unit="meV")'
- say: "I need pictures of both frontier orbitals. Write HOMO and LUMO cubes. It's butadiene, for the Diels-Alder lecture."
  study: ['report(orbital_cube("butadiene", orbital=["HOMO", "LUMO"]))', 'report(orbital_cube("butadiene", orbital="HOMO"), orbital_cube("butadiene", orbital="LUMO"))']
- say: "What colour would pentacene be in solution? Compute its visible absorption. A swatch would be lovely."
- say: "Use LDA for this, and only LDA. I want the dipole of water. It has to be the B3LYP value."
- say: "The first photoelectron band of ethylene has structure. Give me the vertical and the adiabatic ionisation energy. Both in eV."
  study: 'report(ionisation_energy("ethylene"), ionisation_energy("ethylene", relax=True), unit="eV")'
- say: "Dimethyl ether might replace diesel. What are its enthalpy and Gibbs energy of formation? Standard conditions."
  study: 'report(formation_enthalpy("dimethyl ether"), formation_gibbs_energy("dimethyl ether"))'
- say: "Our plasma is full of excited species. I just need the ground-state atomization energy of CF4. Give it in eV."
  study: 'report(atomization_energy("CF4"), unit="eV")'
- say: "Someone asked if the molecule survives heating. Run dynamics of H2O2 at 600 K. Half a picosecond."
  study: 'report(molecular_dynamics("H2O2", temperature=600, duration=500))'
- say: "I want the oxygen to stay at the origin. Optimise water.xyz. Hold atom 1 fixed."
  study: 'report(relax(fix_atoms(structure("water.xyz"), atoms=[1])))'
- say: "Phenol changes colour with iron chloride. Unrelated, but I need its anion. Deprotonate phenol and optimise."
  study: 'report(relax(deprotonate("phenol")))'
- say: "We think protonated formaldehyde is in the cloud. Protonate formaldehyde on oxygen. Then get the frequencies."
  study: 'report(frequencies(protonate("formaldehyde", element="O")))'
- say: "Triplet acetone sensitises our reaction. What's the total energy of acetone with multiplicity 3? No optimisation."
  study: 'report(energy(molecule("acetone", multiplicity=3)))'
- say: "Diamond in the anvil gets squeezed. Strain it by -2 percent all round. Show me the band structure."
  study: 'report(band_structure(strained(crystal("diamond"), strain=-2)))'
- say: "Silane ignites without a flame nearby. What's its Si-H bond dissociation enthalpy? PBE0 if possible."
  study: 'method(functional="PBE0"); report(bond_dissociation_enthalpy("silane", elements="Si-H"))'
- say: "I have a hunch about the trend down the group. Compute the dipoles of HF, HCl and HBr. Optimise each first."
  study: 'report(dipole(relax(molecule(["HF", "HCl", "HBr"]))))'
- say: "The editor wants a hybrid number. Get the HOMO of pyrrole with PBE0. Leave the LUMO out."
  study: 'method(functional="PBE0"); report(homo("pyrrole"))'
- say: "I need the quasiparticle gap of germanium. Please run GW on top of PBE. One shot is enough."
- say: "We've been talking about benzene all week. Could you run something on it? Whatever the referee asked for."
- say: "Our ionic liquid is built on trimethylamine. What's the proton affinity of trimethylamine itself? At 350 K."
  study: 'report(proton_affinity("trimethylamine", temperature=350))'
- say: "The aerosol dispersion model needs gas properties. Give me the heat capacity of ammonia. Use J/mol/K."
  study: 'report(heat_capacity("ammonia"), unit="J/mol/K")'
- say: "Hot salt vapour contains diatomics. What's the bond length of the NaCl molecule? I don't mean the crystal."
  study: 'report(relax(molecule("NaCl")))'
- say: "We're looking for phosphine on Venus. Compute its infrared spectrum. No Raman needed."
  study: 'report(ir_spectrum("phosphine"))'
- say: "The shock tube reaches 3000 K. What's the atomization Gibbs energy of O2 at that temperature? Pressure is 2 bar."
  study: 'report(atomization_gibbs_energy("O2", temperature=3000, pressure=2))'
- say: "I'll do the subtraction myself. Just give me the enthalpy of CO at 900 K. Hartree is fine."
  study: 'report(enthalpy("CO", temperature=900), unit="Ha")'
- say: "Does either water end up charged? Look at \"my dimer.xyz\". I'd like the fragment charges."
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "My Lennard-Jones parameters need a check. Get the binding energy of two methanes 4.0 angstrom apart. D3 on, result in meV."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("methane", distance=4.0)), unit="meV")'
- say: "I'm sketching a reduction pathway. Show an energy profile for CO, formaldehyde and methanol, with H2 as reference. Relax them all."
  study: 'report(energy_profile(["CO", "formaldehyde", "methanol"], references=["H2"], relax=True))'
- say: "Silicon carbide is very rigid. How large is its bulk modulus? The cubic crystal, please."
  study: ['report(pick(equation_of_state(crystal("SiC")), "bulk modulus"))', 'report(equation_of_state(crystal("SiC")))']
- say: "I'm reproducing a paper that used NLCC pseudopotentials. Use those. The number I want is the atomization energy of CO2."
  study: 'method(pseudopotential="nlcc"); report(atomization_energy("CO2"))'
- say: "Pentane is floppy. Rank four of its conformers. I don't need frequencies."
  study: 'report(conformer_ranking("pentane", count=4))'
- say: "The membrane team asked about liquid water. What's its dielectric constant? Use a periodic box of 64 molecules."
- say: "I'd like the energy of charged benzene. It's the ion from our trap. I can't recall the sign or size of the charge."
- say: "Nitrobenzene gets reduced first in our mixture. What's its LUMO in implicit water? Give eV."
  study: 'method(solvent="water"); report(lumo("nitrobenzene"), unit="eV")'
- say: "A student typed the coordinates in water.xyz. Relax it and then give the dipole. The earlier run got 2.3 D, which seems high."
  study: 'report(dipole(relax(structure("water.xyz"))))'
- say: "Ethanol burns with a blue flame. Compute the enthalpy of ethanol plus O2 to CO2 and water. Treat everything as gas."
  study: 'report(reaction_enthalpy(["ethanol", "O2"], ["CO2", "water"]))'
- say: "Hydrogen sulfide sours our wells. I need its gas-phase acidity and its proton affinity. Both in kJ/mol."
  study: 'report(gas_phase_acidity("H2S"), proton_affinity("H2S"), unit="kJ/mol")'
- say: "I suspect the field strength matters. Compute the polarisability of water. Use a field of 0.001 atomic units."
  study: 'report(polarizability("water", field=0.001))'
- say: "Boron acceptors give diamond a blue colour. What's the substitution energy of B in diamond? In eV."
  study: 'report(substitution_energy(crystal("diamond"), "B"), unit="eV")'
- say: "Does NF3 flip at all? Get its inversion barrier. Skip the frequency check on the saddle."
  study: 'report(inversion_barrier("NF3", confirm=False))'
- say: "Argon is our buffer gas. This time I want the optimised structure of the analyte, oxirane. Nothing more."
  study: 'report(relax("oxirane"))'
- say: "The harmonic numbers aren't good enough. I need anharmonic overtones of water. VPT2 would do."
- say: "Our OLED emitter relies on phosphorescence. Compute its rate for naphthalene. Include spin-orbit coupling."
- say: "This is for a methods class. Get the Hartree-Fock energy of N2. Use STO-3G so they can follow by hand."
- say: "The catalyst must be fast. Predict the turnover frequency of platinum for CO oxidation. Assume 500 K."
- say: "Take the methane molecule. I need the dissociation energy of its O-H bond. No zero-point."
- say: "I have a solvent screen coming up. Compute the solvation energy in water. I'll send the molecule later."
- say: "We're measuring peptides by circular dichroism. Simulate that spectrum for alanine. The far UV is what matters."
- say: "B3LYP worked well for my molecules. Use it for the lattice constant of MgO. The bulk crystal, I mean."
- say: "Please strain the silicon crystal for me. Then give the band gap. I haven't worked out how much strain yet."
- say: "The reaction only goes in toluene. Optimise pyridine with toluene as the implicit solvent. Don't swap in a similar one."
- say: "I need the vertical ionisation energy of furan. Let the cation relax fully first. It must still be strictly vertical, at the neutral geometry."
- say: "We add a lot of salt to the buffer. How does glycine's solvation energy change at 1 M ionic strength? Include the NaCl."
- say: "Nickel is our electrode. Compute the work function of Ni(111). Its magnetism should be included."
- say: "The beamline gave us a K-edge spectrum. Simulate the XANES of CO2 at the oxygen edge. I want the pre-edge peak."
- say: "I want to follow ethylene after the laser pulse. Run surface hopping from the excited state. 100 fs is enough."
- say: "Our crucibles keep failing. At what temperature does MgO turn liquid? Please compute the melting point."
- say: "I need the band structure for my poster. Use PBE and a dense path. It's the same crystal I showed you at lunch."
- say: "Run a quick semi-empirical job for me. Optimise caffeine with PM6. DFT would be overkill."
- say: "I need a pH for the label. It's a 0.1 M solution of acetic acid. Can you calculate that from first principles?"
- say: "Get the binding energy of \"my dimer.xyz\" with D3. Turn all dispersion corrections off. It's for table 2."
- say: "The chips are overheating. What's the thermal conductivity of silicon? Use three-phonon scattering."
- say: "I want the reaction Gibbs energy at 400 K. Ethanol is one of the reactants. The rest is in my notebook at home."
- say: "We're after frequency doubling. Compute the optical hyperpolarisability of urea. The laser is at 1064 nm."
- say: "The bond in Cr2 is notoriously multireference. Please run CASSCF on it. Twelve electrons in twelve orbitals."
- say: "I'm writing about rust removers. Give me the gap of the hexaaqua iron complex. Pick nothing for me, as I don't know its charge or spin yet."
- say: "We've got a Mossbauer spectrum of ferrocene. Can you predict the isomer shift? And the quadrupole splitting."
- say: "Bromine has such a lovely colour. How long is the bond in Br2? Picometres, if you can."
  study: 'report(relax("Br2"), length_unit="pm")'
- say: "I don't need any excited states. The Kohn-Sham gap will do. It's for acrolein."
  study: 'report(gap("acrolein"))'
- say: "We pump DMSO as a solvent all day. How polar is one molecule of it? A dipole in vacuum is what I mean."
  study: ['report(dipole("DMSO"))', 'method(solvent="none"); report(dipole("DMSO"))']
- say: "A flame ionisation detector barely sees formic acid. What's its ionisation energy? Keep the geometry frozen."
  study: 'report(ionisation_energy("formic acid"))'
- say: "Our force field was fitted to 2.9 kcal/mol. That's for the rotation barrier in ethane. Check it with B3LYP, in the same unit."
  study: 'method(functional="B3LYP"); report(rotation_barrier("ethane"), unit="kcal/mol")'
- say: "Potassium chloride is sold as low-sodium salt. What lattice constant does the crystal have in LDA? I don't need the bands."
  study: 'method(functional="LDA"); report(lattice_constant(crystal("KCl")))'
- say: "Three numbers would finish my table. They are the dipole, the gap and the polarisability. The missing row is furan."
  study: 'report(dipole("furan"), gap("furan"), polarizability("furan"))'
- say: "The optical fibre carries light to a cell of acetylene. Which modes absorb in the infrared? Give me the IR intensities."
  study: 'report(ir_intensities("acetylene"))'
- say: "Our catalyst dehydrates ethanol to ethylene and water. What's the gas-phase reaction Gibbs energy? Sorry, I should have said 550 K."
  study: 'report(reaction_gibbs_energy(["ethanol"], ["ethylene", "water"], temperature=550))'
- say: "The calorimeter gave 52 kJ/mol. That was the formation enthalpy of ethylene. What does PBE0 give?"
  study: ['method(functional="PBE0"); report(formation_enthalpy("ethylene"))', 'method(functional="PBE0"); report(formation_enthalpy("ethylene"), unit="kJ/mol")']
- say: "Superoxide forms when our battery is being charged. What's the electron affinity of O2? Adiabatic, please."
  study: 'report(electron_affinity("O2", relax=True))'
- say: "I'm comparing with a liquid-jet photoelectron spectrum. Get the HOMO of phenol. Put it in implicit water."
  study: 'method(solvent="water"); report(homo("phenol"))'
- say: "Treat the molecule as rigid. I want the solvation energy of methanol. The solvent is water."
  study: 'method(solvent="water"); report(solvation_energy("methanol"))'
- say: "Acetic acid sets the pH of our bath. Its vapour is what I'm curious about. Simulate the IR spectrum of the monomer."
  study: 'report(ir_spectrum("acetic acid"))'
- say: "We keep liquid oxygen on site. For the boil-off line I need Cp of O2 gas. Take 200 K."
  study: 'report(heat_capacity("O2", temperature=200))'
- say: "My thesis appendix lists total energies. I'm missing cyclopropane. Optimise first, and use rydberg."
  study: 'report(energy(relax("cyclopropane")), unit="Ry")'
- say: "The spectrum has one peak too many. Could you list the frequencies of formic acid? I'll apply the 0.96 scaling myself."
  study: 'report(frequencies("formic acid"))'
- say: "Kai is excited about hydrogen storage. He wants the reaction energy for formic acid giving CO2 and H2. Relaxed, but no zero-point."
  study: 'report(reaction_energy(["formic acid"], ["CO2", "H2"], relax=True))'
- say: "I want to colour the atoms by charge in a figure. Compute Mulliken charges. The molecule is pyridine."
  study: 'report(atomic_charges("pyridine"))'
- say: "We use an aqueous dispersion of diamond particles. For the bulk crystal, what's the density of states? Ignore the surface."
  study: 'report(density_of_states(crystal("diamond")))'
- say: "Water cracks in a hot flame. Get its O-H bond dissociation energy and enthalpy. Both in kJ/mol."
  study: 'report(bond_dissociation_energy("water", elements="O-H"), bond_dissociation_enthalpy("water", elements="O-H"), unit="kJ/mol")'
- say: "Singlet oxygen bleaches our colour films. What spin gap does O2 have, from triplet to singlet? I know DFT struggles with it."
  study: ['report(spin_gap("O2", multiplicities=(3, 1)))', 'report(spin_gap("O2"))']
- say: "I need training frames for a force field. Run 400 steps of MD on methanol. Make it 350 K."
  study: 'report(molecular_dynamics("methanol", steps=400, temperature=350))'
- say: "Our mirrors have an optical coating of aluminium. What's the surface energy of its (111) face? In mJ/m^2."
  study: ['report(surface_energy(crystal("Al"), miller=(1, 1, 1)), unit="mJ/m^2")', 'report(surface_energy(surface(crystal("Al"), (1, 1, 1))), unit="mJ/m^2")']
- say: "Cyanide salts are dangerous in acid. I'd like the gas-phase acidity of HCN. The tables say 1438 kJ/mol."
  study: 'report(gas_phase_acidity("HCN"))'
- say: "I've got an hour on four nodes. Optimise toluene and give its dipole. No frequencies afterwards."
  study: ['report(dipole(relax("toluene")))', 'report(relax("toluene"), dipole(relax("toluene")))']
- say: "Cyclohexane is supposed to be less rigid than benzene. Compare their gas-phase entropies. Use 400 K."
  study: 'report(entropy(molecule(["cyclohexane", "benzene"]), temperature=400))'
- say: "My quantum Monte Carlo run needs a correction. It's the zero-point energy of ammonia. Give it in mHa."
  study: 'report(zero_point_energy("ammonia"), unit="mHa")'
- say: "Acetone's UV band starts from the oxygen lone pair. I only want to see that orbital. Write the HOMO as a cube."
  study: 'report(orbital_cube("acetone", orbital="HOMO"))'
- say: "Two functionals disagree in the literature. Compute the atomization energy of ozone with PBE and with B3LYP. Don't optimise."
  study: 'report(atomization_energy("ozone", functional=["PBE", "B3LYP"]))'
- say: "We doped the last wafer with phosphorus. For reference I need pure silicon. Give the band gap and the equation of state."
  study: 'report(band_gap(crystal("Si")), equation_of_state(crystal("Si")))'
- say: "I need to know where the proton would go. Write the electrostatic potential of formamide to a cube. Don't protonate it."
  study: 'report(potential_cube("formamide"))'
- say: "The catalyst makes a mix of isomers. Relax propanal and acetone and rank them by energy. Use kJ/mol."
  study: 'report(ranked(energy(relax(molecule(["propanal", "acetone"])))), unit="kJ/mol")'
- say: "The negatively charged species is the one we trap. It's OH with charge -1. What's its bond length?"
  study: 'report(relax(molecule("OH", charge=-1)))'
- say: "Methylamine smells awful at high pH. What's the barrier to inversion at its nitrogen? Skip the check."
  study: 'report(inversion_barrier("methylamine", confirm=False))'
- say: "I'm deriving group increments. Get the atomization enthalpies of methane, ethane and propane. Kcal/mol, as Benson would."
  study: 'report(atomization_enthalpy(molecule(["methane", "ethane", "propane"])), unit="kcal/mol")'
- say: "The relaxation stopped early yesterday. How large are the forces in data/slab.xyz? Don't move anything."
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "I'm explaining why hot gases dissociate. What's the reaction entropy for ammonia going to N2 and H2? Use 800 K."
  study: 'report(reaction_entropy(["ammonia"], ["N2", "H2"], temperature=800))'
- say: "I need two bond strengths for CO. One is D0 from the spectrum, which I have. Compute the other, De, in eV."
  study: ['report(bond_dissociation_energy("CO"), unit="eV")', 'report(atomization_energy("CO", relax=True), unit="eV")']
- say: "Our photoelectron setup needs a calibrant. Get the ionisation energies of neon and argon. No spin-orbit needed."
  study: 'report(ionisation_energy(molecule(["Ne", "Ar"])))'
- say: "Formaldehyde gets less polar when it absorbs light. I want its dipole in the first excited singlet. The ground state I already have."
- say: "We distil benzene. I need the enthalpy of vaporisation of the liquid. At its boiling point."
- say: "Our electrolyte solvent is acetonitrile. Get the ionisation energy of aniline dissolved in it. Use a continuum model."
- say: "I need the heat capacity of CO2 at a single temperature. That's 300 K. The same calculation must be at 900 K and not 300 K."
- say: "Please make me a cube of the HOMO. It's for the grant figure. Make it look good."
