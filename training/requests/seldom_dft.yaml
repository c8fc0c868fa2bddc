# Model-written and model-labelled. A request with no study should be asked about.
- say: "Hi! I teach Year 12 chemistry and tomorrow we do polarity, the lesson where I bend a stream from the tap with a charged balloon. Somebody always asks for an actual number. Could you work out the dipole moment of water for me? Thanks a lot."
  study: 'report(dipole("water"))'
- say: "How much energy does it take to knock one electron off an argon atom?"
  study: 'report(ionisation_energy("Ar"))'
- say: "co2 vib freqs pls"
  study: 'report(frequencies("CO2"))'
- say: ["What's the dipole moment of ammonia?", "and NF3? put them side by side"]
  before: 'report(dipole("ammonia"))'
  study: 'report(dipole(molecule(["ammonia", "NF3"])))'
- say: "I need the proton NMR shifts of ethyl acetate to check against the spectrum I ran this morning."
- say: "Si bandgap?"
  study: 'report(band_gap(crystal("Si")))'
- say: "Sorry if this is a silly question, I'm a second year and have never used anything like this. Our lab manual says to 'obtain the optimised geometry of formaldehyde using B3LYP' and the demonstrator has gone home. Can you do that for me? The write-up is due at nine."
  study: 'method(functional="B3LYP"); report(relax("formaldehyde"))'
- say: "Can you do the calculation for question 4 on my problem sheet?"
- say: "How much heat is given out when a mole of methane burns to carbon dioxide and steam?"
  study: 'report(reaction_enthalpy(["methane", "O2"], ["CO2", "water"]))'
- say: ["Barrier to rotation in ethane please", "Our textbook uses kJ/mol, can I have it in that?"]
  before: 'report(rotation_barrier("ethane"))'
  study: 'report(rotation_barrier("ethane"), unit="kJ/mol")'
- say: "What does it cost for ammonia to flip inside out like an umbrella in the wind?"
  study: 'report(inversion_barrier("ammonia"))'
- say: ["Give me the standard entropy of nitrogen gas.", "Now at 500 K instead."]
  before: 'report(entropy("N2"))'
  study: 'report(entropy("N2", temperature=500))'
- say: "We keep seeing bands in our gas cell that I suspect are left over from rinsing the glassware with acetone. My student swears he dried everything. Before I accuse him of anything, would you simulate the infrared spectrum of acetone so I can lay it over ours?"
  study: 'report(ir_spectrum("acetone"))'
- say: "What's the boiling point of ethanol?"
- say: "ZPE methane kJ/mol"
  study: 'report(zero_point_energy("methane"), unit="kJ/mol")'
- say: "benzene"
- say: "lattice const aluminium, PBEsol"
  study: 'method(functional="PBEsol"); report(lattice_constant(crystal("Al")))'
- say: "I'd like to see how hard it is to squeeze diamond, the number in GPa that engineers quote for uniform compression."
  study: ['report(pick(equation_of_state(crystal("diamond")), "bulk modulus"), unit="GPa")', 'report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))', 'report(equation_of_state(crystal("diamond")))']
- say: ["HOMO-LUMO gap of ethylene", "Sorry, I misread the sheet, it's butadiene"]
  before: 'report(gap("ethylene"))'
  study: 'report(gap("butadiene"))'
- say: "Every year I pour liquid oxygen between the poles of a magnet and every year the class refuses to believe that the unpaired arrangement is the stable one. It would be lovely to have a figure on the slide. How far above the triplet does singlet O2 lie, in eV?"
  study: ['report(spin_gap("O2"), unit="eV")', 'report(spin_gap("O2", multiplicities=(3, 1)), unit="eV")']
- say: ["Optimise hydrogen sulfide for me.", "Great. What are its vibrational frequencies too?"]
  before: 'report(relax("H2S"))'
  study: ['report(relax("H2S")); report(frequencies("H2S"))', 'report(relax("H2S")); report(frequencies(relax("H2S")))']
- say: "Please optimise water at the MP2/cc-pVTZ level like in the handout."
- say: "Good afternoon. I run the photoemission kit in our department and don't normally touch theory. We have just cleaned an Al(111) crystal and the secondary electron cutoff looks off to me. Could you calculate the work function of that face, using a six-layer slab, so I have something to compare with?"
  study: ['report(work_function(surface(crystal("Al"), (1, 1, 1), layers=6)))', 'report(work_function(surface(crystal("Al"), (1, 1, 1), (1, 1, 6))))']
- say: "EA chlorine atom eV"
  study: 'report(electron_affinity("Cl"), unit="eV")'
- say: "In methanol, how much plus or minus is sitting on each of the atoms?"
  study: 'report(atomic_charges("methanol"))'
- say: "dHf ammonia"
  study: 'report(formation_enthalpy("ammonia"))'
- say: "Why is copper sulfate solution blue? Can you calculate its absorption spectrum in the visible?"
- say: "I'm putting together a worksheet on the Haber process and want the pupils to see why the plant can't just be run as hot as possible. Could you give me delta G for N2 + 3 H2 -> 2 NH3 at 300, 500 and 700 K? kJ/mol please, it's all they know."
  study: ['report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=[300, 500, 700]), unit="kJ/mol")', 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], coefficients=(1, 3, 2), temperature=[300, 500, 700]), unit="kJ/mol")']
- say: ["Ionisation energy of water, please.", "My supervisor says I should use PBE0.", "and in eV"]
  before: 'method(functional="PBE0"); report(ionisation_energy("water"))'
  study: 'method(functional="PBE0"); report(ionisation_energy("water"), unit="eV")'
- say: "Could you get me the dipole moment? It's for my lab report."
- say: "For my first-year lecture on bonding I've always drawn the H2 potential well freehand, and a student pointed out that it looks different every week. Time to do it properly. Please compute the energy of H2 at 0.5, 0.6, 0.7, 0.8, 1.0, 1.5 and 2.0 angstrom."
  study: 'report(energy(set_distance("H2", [0.5, 0.6, 0.7, 0.8, 1.0, 1.5, 2.0])))'
- say: ["Heat capacity of CO2 at 300 K", "could you add 600 and 900 K"]
  before: 'report(heat_capacity("CO2", temperature=300))'
  study: 'report(heat_capacity("CO2", temperature=[300, 600, 900]))'
- say: "How easily does an electric field distort the electron cloud of CCl4?"
  study: 'report(polarizability("CCl4"))'
- say: "optimze water.xyz"
  study: 'report(relax(structure("water.xyz")))'
- say: "proton affinty pyridine"
  study: 'report(proton_affinity("pyridine"))'
- say: "I want a file I can open in VESTA to show the class what the highest filled orbital of benzene looks like."
  study: 'report(orbital_cube("benzene", orbital="HOMO"))'
- say: ["Band structure of silicon", "same thing for germanium instead"]
  before: 'report(band_structure(crystal("Si")))'
  study: 'report(band_structure(crystal("Ge")))'
- say: "Energy of a neutral water molecule with a charge of +1."
- say: "We did the HCl/DCl rovibrational practical last week and my DCl band came out near 2090 wavenumbers. My lab partner got something quite different and we can't both be right. What harmonic frequency do you get for HCl with the hydrogen swapped for deuterium? Cheers!"
  study: ['report(frequencies(set_isotope("HCl", "D")))', 'report(frequencies(set_isotope("HCl", "D", every=True)))']
- say: "Hello, I'm a synthetic chemist, so please be gentle. A referee wants us to justify a hydrogen abstraction step, and we have ten days to resubmit. What I need is the O-H bond dissociation enthalpy of phenol in kcal/mol. Many thanks in advance."
  study: 'report(bond_dissociation_enthalpy("phenol", elements="O-H"), unit="kcal/mol")'
- say: "Raman intensities for CCl4, we have a 532 nm laser"
- say: ["Atomisation energy of methane", "redo with LDA, I want to show them how badly it overbinds"]
  before: 'report(atomization_energy("methane"))'
  study: 'method(functional="LDA"); report(atomization_energy("methane"))'
- say: "MgO DOS"
  study: 'report(density_of_states(crystal("MgO")))'
- say: ["How big is the solvation energy of methanol in water?", "What if the solvent is ethanol?"]
  before: 'report(solvation_energy("methanol", solvent="water"))'
  study: 'report(solvation_energy("methanol", solvent="ethanol"))'
- say: "butane conformers + populations 298K"
  study: ['report(conformer_ranking("butane", temperature=298))', 'report(conformer_ranking("butane"))']
- say: "What's the energy price of one missing atom in aluminium? Take a 2x2x2 block of cells."
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
- say: "I'm doing a summer project in an astrochemistry group and everyone keeps talking about HCN turning into HNC in cold clouds. I nodded along in the meeting and now I have to present on it on Friday. Could you find the barrier for going from HCN to HNC?"
  study: 'report(neb("HCN", "HNC"))'
- say: "Which one is more stable?"
- say: "How fast does hydrogen peroxide decompose at 25 C with a pinch of MnO2? I'd like the half-life."
- say: "When N2O4 splits into two NO2, by how much does the disorder go up?"
  study: 'report(reaction_entropy(["N2O4"], ["NO2"]))'
- say: ["Could I have the IR spectrum of methanol?", "The peaks are much sharper than ours. Make them 30 cm-1 wide."]
  before: 'report(ir_spectrum("methanol"))'
  study: 'report(ir_spectrum("methanol", line_width=30))'
- say: "N2 orbital energies, eV"
  study: 'report(orbital_energies("N2"), unit="eV")'
- say: "Our open day is on Saturday and I've been volunteered for the 'molecules never sit still' stand. I thought a little simulation would beat my usual springs and tennis balls. Could you run molecular dynamics on one water molecule at 300 K for 200 fs?"
  study: 'report(molecular_dynamics("water", temperature=300, duration=200))'
- say: "A colleague who has since left the group gave me a file called data/slab.xyz and told me it was 'ready to go'. I have my doubts, knowing him. Without moving anything, could you tell me the forces on the atoms? I'd just like to know before I build on it."
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "surface energy Cu(111)"
  study: 'report(surface_energy(crystal("Cu"), miller=(1, 1, 1)))'
- say: ["What is the enthalpy change for hydrogenating ethene to ethane?", "And the Gibbs energy change as well please"]
  before: 'report(reaction_enthalpy(["ethene", "H2"], ["ethane"]))'
  study: 'report(reaction_enthalpy(["ethene", "H2"], ["ethane"])); report(reaction_gibbs_energy(["ethene", "H2"], ["ethane"]))'
- say: "Does a hydroxyl radical want an extra electron, and by how much?"
  study: 'report(electron_affinity("OH"))'
- say: "solvation energy of aspirin in DMSO"
- say: ["Calculate the total energy of water.xyz.", "Oh, I was meant to optimise it first."]
  before: 'report(energy(structure("water.xyz")))'
  study: 'report(energy(relax(structure("water.xyz"))))'
- say: "Dock ibuprofen into COX-2 and tell me how well it binds."
- say: "If I could measure a perfect crystal of rock salt by X-ray diffraction, what cube edge would theory tell me to expect?"
  study: 'report(lattice_constant(crystal("NaCl")))'
- say: "I teach general chemistry at a community college and we're on periodic trends this week. I'd like to show that a computer can reproduce the dip at boron without being told about it. Please calculate the first ionization energies of Li, Be, B and C atoms, in kJ/mol to match our book."
  study: 'report(ionisation_energy(molecule(["Li", "Be", "B", "C"])), unit="kJ/mol")'
- say: "mulliken formamide"
  study: 'report(atomic_charges("formamide"))'
- say: "gas phase acidity acetic acid kcal/mol"
  study: 'report(gas_phase_acidity("acetic acid"), unit="kcal/mol")'
- say: "We do temperature-programmed desorption of CO from platinum and my PhD student is writing up. The examiner is a theorist, heaven help us, so we'd like one computed number in the chapter. What's the adsorption energy of CO on the top site of Pt(111)? I'm told a 2x2 slab with three layers will do."
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1), (2, 2, 3)), "CO", site="top"))'
- say: "Use a really accurate method, CCSD(T), to get the bond energy of F2."
- say: ["Polarizability of helium", "neon and argon too", "sort them smallest to largest"]
  before: 'report(polarizability(molecule(["He", "Ne", "Ar"])))'
  study: 'report(ranked(polarizability(molecule(["He", "Ne", "Ar"]))))'
- say: "How much vibrational energy does H2 still have at absolute zero?"
  study: 'report(zero_point_energy("H2"))'
- say: "I'd like one of those red and blue maps of acetone that show where a positive charge would be attracted. Just give me the grid file, I can colour it myself."
  study: 'report(potential_cube("acetone"))'
- say: ["Make a cube file of the HOMO of formaldehyde.", "LUMO as well"]
  before: 'report(orbital_cube("formaldehyde", orbital="HOMO"))'
  study: 'report(orbital_cube("formaldehyde", orbital=["HOMO", "LUMO"]))'
- say: "Cp SO2 400K"
  study: 'report(heat_capacity("SO2", temperature=400))'
- say: "Optimise the geometry of ammonia but don't let any of the atoms move."
- say: "My flatmate and I have a bet on, and the loser does the washing up for a week. He says that ethanol and dimethyl ether must have the same energy because they have the same atoms. Could you optimise both and rank them by energy so I can prove him wrong?"
  study: 'report(ranked(energy(relax(molecule(["ethanol", "dimethyl ether"])))))'
- say: "What's the pH of 0.1 M acetic acid?"
- say: "I'm revising for my inorganic exam and the MO diagram says that carbon monoxide has a triple bond, but my Lewis structure with the formal charges looks so wrong that I don't trust it. Can you calculate the bond order between the two atoms in CO? Thank you!!"
  study: 'report(bond_orders("CO", by="atom"))'
- say: "relax cell Mg"
  study: 'report(relax_cell(crystal("Mg")))'
- say: "Is silicon carbide a conductor, or do its electrons have a forbidden zone to jump, and if so how wide?"
  study: 'report(band_gap(crystal("SiC")))'
- say: ["Energy of water with the angle at 90, 100, 110 and 120 degrees", "add 180, they always ask why it isn't straight"]
  before: 'report(energy(set_angle("water", [90, 100, 110, 120])))'
  study: 'report(energy(set_angle("water", [90, 100, 110, 120, 180])))'
- say: "homo lumo gap naphthalene b3lyp"
  study: 'method(functional="B3LYP"); report(gap("naphthalene"))'
- say: ["Frequencies of water please", "now heavy water, both hydrogens replaced"]
  before: 'report(frequencies("water"))'
  study: 'report(frequencies(set_isotope("water", "D", every=True)))'
- say: "I'm writing a unit on greenhouse gases for fifteen-year-olds, and the point I want to land is that only some of the vibrations of a molecule absorb anything. Could you list the IR intensity of each mode of carbon dioxide? I'll turn it into a bar chart over the weekend."
  study: 'report(ir_intensities("CO2"))'
- say: "How much does it take to rip benzene completely apart into separate carbon and hydrogen atoms? Electronic energy only."
  study: 'report(atomization_energy("benzene"))'
- say: "Simulate the powder XRD pattern of my TiO2 sample with Cu K-alpha."
- say: "How eager is trimethylamine to pick up an H+ in the gas phase? I want the enthalpy."
  study: 'report(proton_affinity("trimethylamine"))'
- say: "Tell me about sodium chloride."
- say: "We have a diamond anvil run booked next month and I need to estimate where the peaks of our pressure marker will move to. I've never done a calculation like this. Could you relax the unit cell of MgO under 20 GPa and tell me what you get?"
  study: ['report(relax_cell(crystal("MgO"), external_pressure="20 GPa"))', 'report(relax_cell(crystal("MgO"), external_pressure=20))']
- say: ["binding energy of the water dimer", "someone told me I need the D3 dispersion thing, can you turn that on"]
  before: 'report(binding_energy("water dimer"))'
  study: 'method(dispersion="d3"); report(binding_energy("water dimer"))'
- say: ["What's the formation enthalpy of methanol?", "kJ/mol", "and do ethanol with it"]
  before: 'report(formation_enthalpy("methanol"), unit="kJ/mol")'
  study: 'report(formation_enthalpy(molecule(["methanol", "ethanol"])), unit="kJ/mol")'
- say: "S of argon gas 298.15 K 1 atm"
  study: 'report(entropy("Ar", temperature=298.15, pressure="1 atm"))'
- say: "Will the water-gas shift, CO plus steam giving CO2 and hydrogen, go of its own accord at 800 K?"
  study: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=800))'
- say: "Hi there, we've just started Newman projections and I can draw staggered and eclipsed but have no feel for the energies. My tutor suggested making the curve myself. Could you give me the energy of ethane with the dihedral at 0, 15, 30, 45 and 60 degrees?"
  study: 'report(energy(set_dihedral("ethane", [0, 15, 30, 45, 60])))'
- say: "I inherited this practical from a lecturer who retired, and step one is for the students to check that the numbers don't depend on the grid. I'd better do it myself before they do. For the energy of N2, go through hgrid 0.5, 0.45, 0.4, 0.35 and 0.3 until it's converged to 1 mHa."
  study: 'report(converge(energy("N2", hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: "Once ozone has settled into its best shape, how bent is it and how long are the bonds?"
  study: ['report(geometry(relax("ozone")))', 'report(relax("ozone"))']
- say: "C-C BDE ethane, De only no zpe"
  study: 'report(bond_dissociation_energy("ethane", elements="C-C"))'
- say: ["Lattice constant of copper", "use an 8x8x8 k-point mesh"]
  before: 'report(lattice_constant(crystal("Cu")))'
  study: 'method(kpoints=(8,8,8)); report(lattice_constant(crystal("Cu")))'
- say: "Where does the unpaired electron live in the allyl radical? I'd like a 3D file to look at."
  study: 'report(density_cube("allyl radical", spin_density=True))'
- say: ["Electron affinity of fluorine atom", "compare with Cl and Br"]
  before: 'report(electron_affinity("F"))'
  study: 'report(electron_affinity(molecule(["F", "Cl", "Br"])))'
- say: "Our group grows SiGe layers by MBE, and over coffee we got into an argument about how happy a germanium atom really is in the silicon lattice. None of us does calculations. Could you get the energy to substitute one Si by Ge in a 2x2x2 supercell of silicon? No rush."
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "Ge"))'
- say: "bond lenghts in water.xyz, just measure dont calculate"
  study: ['report(measure(structure("water.xyz"), measures="distances"))', 'report(measure(structure("water.xyz")))']
- say: "fluorescence wavelength and lifetime of anthracene"
- say: "Run the same thing my lab partner did but for the other molecule."
- say: "EOS silicon"
  study: 'report(equation_of_state(crystal("Si")))'
- say: ["Ionization energy of ammonia", "Is that the vertical one? I need adiabatic."]
  before: 'report(ionisation_energy("ammonia"))'
  study: 'report(ionisation_energy("ammonia", relax=True))'
- say: "I'm a lab technician helping out with the A-level Hess's law practical. The students can't measure this one directly, which is rather the point, but the teacher would like a 'computer answer' for the board. Could you calculate the standard enthalpy of formation of propane in kJ/mol?"
  study: 'report(formation_enthalpy("propane"), unit="kJ/mol")'
- say: "How much happier is acetone sitting in water than floating about in a vacuum?"
  study: 'report(solvation_energy("acetone", solvent="water"))'
- say: "This is for my final-year dissertation on hydrogen bonding. My supervisor mentioned in passing that a bit of charge leaks from one molecule to the other, and I'd love to put a number on it. Could you give me the net charge on each of the two waters in \"my dimer.xyz\"?"
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "Get the band gap of silicon with HSE06, I read that's the one that matches experiment."
- say: "How many joules does it take to warm a mole of methane gas by one degree at constant pressure, around 350 K?"
  study: 'report(heat_capacity("methane", temperature=350))'
- say: ["Optimise the methyl radical", "now the cation instead"]
  before: 'report(relax("CH3"))'
  study: ['report(relax(molecule("CH3", charge=1)))', 'report(relax(set_state("CH3", charge=1)))', 'report(relax("CH3+"))']
- say: "PH3 inversion barrier kj/mol"
  study: 'report(inversion_barrier("PH3"), unit="kJ/mol")'
- say: ["Work function of Cu(100), 5 layers", "try silver instead"]
  before: 'report(work_function(surface(crystal("Cu"), (1, 0, 0), layers=5)))'
  study: 'report(work_function(surface(crystal("Ag"), (1, 0, 0), layers=5)))'
- say: "At what wavenumber does carbon monoxide stretch?"
  study: 'report(frequencies("CO"))'
- say: "LUMO acrolein"
  study: 'report(lumo("acrolein"))'
- say: "Entropy of CO2 at minus 50 kelvin"
- say: "In my quantum mechanics course we've just solved the hydrogen atom exactly, and I think it would be healthy for the students to see that DFT doesn't get it quite right. Please calculate the ionisation energy of the H atom and subtract the measured 13.598 eV, so I can show them the error."
  study: ['report(ionisation_energy("H") - quantity(13.598, "eV"))', 'report(ionisation_energy("H") - quantity(13.598, "eV"), name="error")']
- say: "What yield should I expect from my Fischer esterification if I reflux for an hour?"
- say: "I want to know how hard it is to twist hydrogen peroxide all the way round its O-O bond."
  study: ['report(rotation_barrier("H2O2", elements="O-O"))', 'report(rotation_barrier("H2O2"))']
- say: "Hello! I'm a trainee teacher planning my first VSEPR lesson, and my mentor will be observing, so I'm a bit nervous. I want to show the angle shrinking as the lone pairs go up. Could you optimise methane, ammonia and water and show me their geometries?"
  study: ['report(geometry(relax(molecule(["methane", "ammonia", "water"]))))', 'report(relax(molecule(["methane", "ammonia", "water"])))']
- say: ["Dipole moment of HCl", "can you make a table with LDA, PBE and B3LYP"]
  before: 'report(dipole("HCl"))'
  study: 'method(functional=["LDA", "PBE", "B3LYP"]); report(dipole("HCl"))'
- say: "dGf NO2 298 K"
  study: ['report(formation_gibbs_energy("NO2", temperature=298))', 'report(formation_gibbs_energy("NO2"))']
- say: "electron density cube urea"
  study: 'report(density_cube("urea"))'
- say: ["Adsorption energy of CO on Cu(100), top site, 2x2 slab with 3 layers", "Check the bridge and hollow sites as well."]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0), (2, 2, 3)), "CO", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0), (2, 2, 3)), "CO", site=["top", "bridge", "hollow"]))'
- say: "How well does it stick to gold?"
- say: "We use a PID with a 10.6 eV lamp for solvent monitoring, and the safety officer has asked me whether it would even see dichloromethane. I could look it up but I've been meaning to try this program for ages. What ionisation energy do you get for dichloromethane, in eV?"
  study: 'report(ionisation_energy("dichloromethane"), unit="eV")'
- say: "At room temperature, what share of 1,2-dichloroethane molecules are anti and what share are gauche?"
  study: ['report(conformer_ranking("1,2-dichloroethane"))', 'report(conformer_ranking("1,2-dichloroethane", temperature=298.15))']
- say: "For a solid state homework we have to plot energy against cell size and fit it, and the cluster account they promised us still doesn't work. Could you do silicon at a = 5.2, 5.3, 5.4, 5.5 and 5.6 angstrom and fit a Birch-Murnaghan curve to the energies? You'd be saving my weekend."
  study: ['report(birch_murnaghan(energy(crystal("Si", a=[5.2, 5.3, 5.4, 5.5, 5.6]))))', 'report(equation_of_state(crystal("Si"), lattice_constants=[5.2, 5.3, 5.4, 5.5, 5.6]))']
- say: "thermal conductivity of diamond at 300 K"
- say: "CH2 singlet triplet gap kcal"
  study: 'report(spin_gap("CH2"), unit="kcal/mol")'
- say: "What's the least energy a photon needs to kick an electron out of a sodium (110) surface?"
  study: 'report(work_function(surface(crystal("Na"), (1, 1, 0))))'
- say: ["Run MD on methanol at 300 K for 100 fs", "hotter, 600 K", "and make it 250 fs"]
  before: 'report(molecular_dynamics("methanol", temperature=600, duration=100))'
  study: 'report(molecular_dynamics("methanol", temperature=600, duration=250))'
- say: "How strong is the bond in Cl2? I mean the kind of value in the data booklet, at 298 K, in kJ/mol."
  study: ['report(bond_dissociation_enthalpy("Cl2"), unit="kJ/mol")', 'report(bond_dissociation_enthalpy("Cl2", temperature=298), unit="kJ/mol")', 'report(bond_dissociation_enthalpy("Cl2", elements="Cl-Cl"), unit="kJ/mol")']
- say: ["Band gap of diamond", "Could I see the full band structure too?"]
  before: 'report(band_gap(crystal("diamond")))'
  study: 'report(band_gap(crystal("diamond"))); report(band_structure(crystal("diamond")))'
- say: "I've been asked to cover a colleague's organic class while she's on leave, and her notes have an energy staircase from ethyne down to ethene and then ethane, with no numbers on it. Could you make me that energy profile, using H2 to account for the added hydrogens?"
  study: 'report(energy_profile(["ethyne", "ethene", "ethane"], references=["H2"]))'
- say: "Work out the reaction enthalpy for methane turning into ammonia, nothing else involved."
- say: "2H2 + O2 -> 2H2O  dE"
  study: ['report(reaction_energy(["H2", "O2"], ["water"]))', 'report(reaction_energy(["H2", "O2"], ["water"], coefficients=(2, 1, 2)))']
- say: ["Gibbs energy of ethane at 400 K", "at 10 bar please"]
  before: 'report(gibbs_energy("ethane", temperature=400))'
  study: ['report(gibbs_energy("ethane", temperature=400, pressure="10 bar"))', 'report(gibbs_energy("ethane", temperature=400, pressure=10))']
- say: "Which gives up its proton more readily with no solvent around, formic acid or methanol? Numbers for both please."
  study: ['report(gas_phase_acidity(molecule(["formic acid", "methanol"])))', 'report(ranked(gas_phase_acidity(molecule(["formic acid", "methanol"]))))']
- say: "Predict the mass spectrum of 2-butanone, with the heights of the fragment peaks."
- say: "I'm a crystallographer, and we see a lot of flat rings stacked in our structures. I'd like a feel for the energy involved before a group talk on Thursday. Put two benzenes face to face at 3.4, 3.8 and 4.2 angstrom and give me the binding energy at each, with the D3 correction, which I'm told matters."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.8, 4.2])))'
- say: "calculate the frequencies of the molecule I synthesised yesterday, the yellow one"
- say: "My students think that bond lengths are things you look up, and I want them to see one being found. Would you scan N2 at 1.00, 1.05, 1.10, 1.15 and 1.20 angstrom and tell me where the minimum of the curve falls? It's for Monday's double period."
  study: 'report(equilibrium_distance(energy(set_distance("N2", [1.00, 1.05, 1.10, 1.15, 1.20]))))'
- say: ["Mulliken charges for acetic acid", "now take the acidic proton off and do it again"]
  before: 'report(atomic_charges("acetic acid"))'
  study: ['report(atomic_charges(deprotonate("acetic acid")))', 'report(atomic_charges("acetate"))']
- say: "How far apart in energy are the last filled and first empty levels of pyridine?"
  study: 'report(gap("pyridine"))'
- say: "atomisation enthalpy NH3"
  study: 'report(atomization_enthalpy("NH3"))'
- say: "Per unit area, what does it cost to create a fresh (100) face on magnesium oxide?"
  study: 'report(surface_energy(crystal("MgO"), miller=(1, 0, 0)))'
- say: "dipole + gap, nitrobenzene, single pt"
  study: ['report(single_point("nitrobenzene", properties=("dipole", "gap")))', 'report(dipole("nitrobenzene")); report(gap("nitrobenzene"))']
- say: "I want the gas-phase dipole of glycine, in vacuum, dissolved in water."
- say: ["Relax data/slab.xyz", "That'll take ages, won't it? Keep the magnesium atoms fixed."]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "We run a hot-filament reactor for growing diamond, and I've always taken it on trust that the hydrogen falls apart near the wire. A new student asked me to prove it and I couldn't. What is the Gibbs energy of atomisation of H2 at 2500 K?"
  study: 'report(atomization_gibbs_energy("H2", temperature=2500))'
- say: "I'm choosing liquids for a demonstration with a microwave oven and only want the properly polar ones on the bench, as space is tight. Out of water, methanol, acetone, hexane and carbon tetrachloride, could you list just those with a dipole moment above 1.5 debye? Ta."
  study: 'report(within(dipole(molecule(["water", "methanol", "acetone", "hexane", "carbon tetrachloride"])), above="1.5 Debye"))'
- say: ["zero point energy of H2", "and for D2 instead?"]
  before: 'report(zero_point_energy("H2"))'
  study: 'report(zero_point_energy(set_isotope("H2", "D", every=True)))'
- say: "Is sodium azide safe for Year 9 to handle?"
- say: "Are the atoms in water.xyz being pushed or pulled anywhere, as they stand? How hard?"
  study: 'report(forces(structure("water.xyz")))'
- say: ["What's the proton affinity of water?", "How does ammonia compare? Show both."]
  before: 'report(proton_affinity("water"))'
  study: 'report(proton_affinity(molecule(["water", "ammonia"])))'
- say: "I do matrix isolation spectroscopy and we've finally had our bottle of labelled gas delivered, six months late. Before we spend any of it I'd like to know where to look. Please calculate the vibrational frequencies of CO2 with carbon-13."
  study: 'report(frequencies(set_isotope("CO2", "13C")))'
- say: "XPS C 1s binding energies for ethyl trifluoroacetate"
- say: "Is turning oxygen into ozone endothermic? By how many kJ/mol?"
  study: 'report(reaction_enthalpy(["O2"], ["O3"]), unit="kJ/mol")'
- say: "Could you compare the halogens for me?"
- say: "What would an FTIR of formaldehyde vapour look like?"
  study: 'report(ir_spectrum("formaldehyde"))'
- say: ["Vacancy formation energy in copper, 2x2x2 supercell", "let the atoms around the hole relax"]
  before: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2))))'
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2)), relax=True))'
- say: "I'm a physics undergrad and we just did the Sackur-Tetrode equation, then the lecturer said 'molecules are similar but with more terms' and moved on. I tried it by hand for oxygen and want to check my answer. What's the entropy of O2 gas at 400 K and 2 atm?"
  study: 'report(entropy("O2", temperature=400, pressure="2 atm"))'
- say: "He atom total E hartree fock"
  study: 'method(functional="HF"); report(energy("He"))'
- say: "We measured cyclic voltammograms on three little heterocycles and my boss wants 'some orbital numbers' next to the oxidation potentials on the poster. It goes to the printer at four. Can you get the HOMO energies of furan, pyrrole and thiophene in eV?"
  study: 'report(homo(molecule(["furan", "pyrrole", "thiophene"])), unit="eV")'
- say: "HF dimer binding kJ/mol"
  study: 'report(binding_energy("HF dimer"), unit="kJ/mol")'
- say: ["density of states of aluminium", "too spiky, smear it by 0.3 eV"]
  before: 'report(density_of_states(crystal("Al")))'
  study: 'report(density_of_states(crystal("Al"), broadening=0.3))'
- say: "Calculate the band gap of brass."
- say: "How high is the hill that methyl isocyanide has to get over to become acetonitrile?"
  study: 'report(neb("methyl isocyanide", "acetonitrile"))'
- say: "Is the carbon-carbon link in benzene single, double or something in between? Put a number on it."
  study: 'report(bond_orders("benzene", by="atom"))'
- say: "Do a triplet calculation on a single hydrogen atom."
- say: "Our Raman people think that the silicon in our devices is stretched, and I've been asked what that does electronically. I mostly do lithography, so this is new to me. Could you compute the band gap of silicon with the lattice strained uniformly by -1, 0 and +1 percent?"
  study: 'report(band_gap(strained(crystal("Si"), strain=[-1, 0, 1])))'
- say: "H of N2 at 300 600 900 K"
  study: 'report(enthalpy("N2", temperature=[300, 600, 900]))'
- say: ["C-H bond dissociation enthalpy of methane", "now the O-H in water instead"]
  before: 'report(bond_dissociation_enthalpy("methane", elements="C-H"))'
  study: 'report(bond_dissociation_enthalpy("water", elements="O-H"))'
- say: "rot barrier methanol C-O, rigid"
  study: 'report(rotation_barrier("methanol", elements="C-O", relax=False))'
- say: ["Optimise ethanol", "do it in water rather than vacuum"]
  before: 'report(relax("ethanol"))'
  study: 'method(solvent="water"); report(relax("ethanol"))'
- say: "I'd like the numbers to fill in every rung of the MO ladder diagram for carbon monoxide."
  study: 'report(orbital_energies("CO"))'
- say: "The exercise sheet gives us coordinates and nothing else, and I don't know how to make a file out of them. It's H at 0 0 0 and F at 0 0 0.92, in angstroms. We're supposed to report the dipole moment at exactly that geometry. Could you help? Sorry for being useless."
  study: ['report(dipole(coordinates("2 angstroem\nfree\nH 0 0 0\nF 0 0 0.92")))', 'report(dipole(set_distance("HF", 0.92)))']
- say: "viscosity of glycerol at 40 C?"
- say: "Our school has just bought a 3D printer and the head of science wants something 'educational' out of it by parents' evening. I thought of printing the pi and pi-star orbitals of ethene. Could you make cube files of its HOMO and LUMO? The technician says he can convert them."
  study: 'report(orbital_cube("ethene", orbital=["HOMO", "LUMO"]))'
- say: "Scan the bond from 1 to 2 angstrom."
- say: ["Surface energy of Al(100)", "add (110) and (111)", "which is lowest?"]
  before: 'report(surface_energy(crystal("Al"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)]))'
  study: 'report(lowest(surface_energy(crystal("Al"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)])))'
- say: "What does water look like after it has grabbed an extra proton and settled down?"
  study: ['report(relax(protonate("water")))', 'report(relax("H3O+"))']
- say: "fragment purity \"my dimer.xyz\""
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: "What are a and c for zinc metal once the box is allowed to find its own size?"
  study: 'report(relax_cell(crystal("Zn")))'
- say: "LiF band gap 4x4x4 kpts"
  study: 'method(kpoints=(4,4,4)); report(band_gap(crystal("LiF")))'
- say: "I'd like the phonon dispersion curves of NaCl to go with our neutron data."
- say: "I'm marking forty lab reports on the contact process and half of them have the sign of the entropy change wrong, to the point where I've started to doubt myself. Would you calculate delta S for 2 SO2 + O2 -> 2 SO3 at 700 K? Then I can go to bed."
  study: ['report(reaction_entropy(["SO2", "O2"], ["SO3"], temperature=700))', 'report(reaction_entropy(["SO2", "O2"], ["SO3"], coefficients=(2, 1, 2), temperature=700))']
- say: ["Rank the conformers of 1-propanol", "our jet is cold, give the populations at 100 K"]
  before: 'report(conformer_ranking("1-propanol"))'
  study: 'report(conformer_ranking("1-propanol", temperature=100))'
- say: ["dipole and polarizability of SO2", "forget the polarizability"]
  before: 'report(dipole("SO2")); report(polarizability("SO2"))'
  study: 'report(dipole("SO2"))'
- say: "I work on negative-ion mass spectrometry and we use SF6 to mop up slow electrons. A visitor asked me how strongly it holds on to one, and I was embarrassed not to know. Could you calculate its adiabatic electron affinity? Electronvolts would be ideal."
  study: 'report(electron_affinity("SF6", relax=True), unit="eV")'
- say: "Which of methane's vibrations would actually show up in the infrared, and how strongly?"
  study: 'report(ir_intensities("methane"))'
- say: "Optimise caffeine with AM1 like we did in Spartan."
- say: "hydration energy Na+"
  study: ['report(solvation_energy("Na+", solvent="water"))', 'report(solvation_energy(molecule("Na", charge=1), solvent="water"))']
- say: "We do positron annihilation on irradiated oxides, and a collaborator keeps quoting defect energies at me that I can't check. I'd like one of my own. Take a 2x2x2 supercell of MgO and calculate the formation energy of an oxygen vacancy, please. It can run overnight."
  study: 'report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="O"))'
- say: "Make it more accurate."
- say: ["Reaction energy for H2 + Cl2 -> 2 HCl", "Actually the question asks for the enthalpy, not the plain energy"]
  before: 'report(reaction_energy(["H2", "Cl2"], ["HCl"]))'
  study: 'report(reaction_enthalpy(["H2", "Cl2"], ["HCl"]))'
- say: "Which holds on to its outermost electron least tightly: ethane, ethene or ethyne? I mean the real cost of removing it."
  study: ['report(lowest(ionisation_energy(molecule(["ethane", "ethene", "ethyne"]))))', 'report(ranked(ionisation_energy(molecule(["ethane", "ethene", "ethyne"]))))', 'report(ionisation_energy(molecule(["ethane", "ethene", "ethyne"])))']
- say: "ESP cube, chloromethane"
  study: 'report(potential_cube("chloromethane"))'
- say: "Let me watch an ammonia molecule jiggle about at 500 K for 150 femtoseconds."
  study: 'report(molecular_dynamics("ammonia", temperature=500, duration=150))'
- say: "bulk modulus NaCl LDA"
  study: ['method(functional="LDA"); report(pick(equation_of_state(crystal("NaCl")), "bulk modulus"))', 'method(functional="LDA"); report(equation_of_state(crystal("NaCl")))']
- say: "What's the specific rotation of (R)-limonene at the sodium D line?"
- say: "I'm a microwave spectroscopist, and we think that we have only the most stable form of ethylene glycol in our beam. To estimate the line strengths I need its dipole. Could you optimise its conformers, take the lowest in energy and give me the dipole moment of that one? Much obliged."
  study: 'report(dipole(lowest(energy(relax(conformers("ethylene glycol"))))))'
- say: ["Energy of CO with a grid spacing of 0.4", "try 0.3"]
  before: 'method(hgrid=0.4); report(energy("CO"))'
  study: 'method(hgrid=0.3); report(energy("CO"))'
- say: "dipole of butene, not sure which one, the label's come off the cylinder"
- say: ["inversion barrier of ammonia", "in wavenumbers please, I'm a spectroscopist"]
  before: 'report(inversion_barrier("ammonia"))'
  study: 'report(inversion_barrier("ammonia"), unit="cm-1")'
- say: "Dear LARA, I am preparing a problem class on semiconductors for engineers who have had very little quantum mechanics. They keep asking what 'indirect' means and my sketches are not helping. Would you kindly compute the band structure of silicon, so that I can point at it? With best wishes."
  study: 'report(band_structure(crystal("Si")))'
- say: "IE Na, K kj/mol"
  study: 'report(ionisation_energy(molecule(["Na", "K"])), unit="kJ/mol")'
- say: "Starting from graphite and hydrogen gas, how much heat goes in or comes out when you make a mole of acetylene?"
  study: 'report(formation_enthalpy("acetylene"))'
- say: "geom opt BF3 pbe0"
  study: 'method(functional="PBE0"); report(relax("BF3"))'
- say: "How tightly is the water held on the oxide in data/slab.xyz?"
  study: 'report(binding_energy(structure("data/slab.xyz")))'
- say: ["Enthalpy of combustion of methanol, everything as gases", "What about at 600 K?"]
  before: 'report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"]))'
  study: 'report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"], temperature=600))'
- say: "We had a tutorial question on why you can't put two helium atoms together to make a molecule, and I got the MO argument, but the tutor said that the noble gases do still attract a tiny bit. I'd like to see it for argon. Could you do the binding energy of two Ar atoms at 3.4, 3.8 and 4.2 angstrom with D3 dispersion?"
  study: 'method(dispersion="d3"); report(binding_energy(dimer("Ar", distance=[3.4, 3.8, 4.2])))'
- say: "How many grams of NaCl will dissolve in 100 mL of water at 60 degrees?"
- say: ["HOMO energy of benzene", "swap one hydrogen for fluorine and do it again"]
  before: 'report(homo("benzene"))'
  study: ['report(homo(substitute("benzene", "F", element="H")))', 'report(homo("fluorobenzene"))']
- say: "I'm a chemical engineering student sizing a heat exchanger for our design project, and the polynomial in the back of the book stops at too low a temperature. Could you calculate Cp for ammonia at 600, 800, 1000 and 1200 K? The rest of my group is waiting on me, no pressure."
  study: 'report(heat_capacity("ammonia", temperature=[600, 800, 1000, 1200]))'
- say: "superconducting Tc of niobium"
- say: "Is nitric oxide thermodynamically stable with respect to its elements at 2000 K? Free energy, I mean."
  study: 'report(formation_gibbs_energy("NO", temperature=2000))'
- say: "spin density NO2 cube"
  study: 'report(density_cube("NO2", spin_density=True))'
- say: "If I pluck one hydrogen atom off methane and let what's left settle, what shape does it end up?"
  study: ['report(relax(remove_atom("methane", element="H")))', 'report(geometry(relax(remove_atom("methane", element="H"))))']
- say: "Can you do something with water.xyz? I just need some results to show on Friday."
- say: "Our mechanisms lecturer says that adding a hydrogen atom to ethene gives a radical with a flat carbon at one end, and I can't picture it at all. The exam is in two weeks. Can you add an H atom to ethene and optimise the result so that I can look at it?"
  study: 'report(relax(add_atom("ethene", "H")))'
- say: "H on Ni(111) fcc site Eads, 2x2x3"
  study: 'report(adsorption_energy(surface(crystal("Ni"), (1, 1, 1), (2, 2, 3)), "H", site="fcc"))'
- say: ["gas phase acidity of HCl", "add HF and HBr", "kJ/mol please"]
  before: 'report(gas_phase_acidity(molecule(["HCl", "HF", "HBr"])))'
  study: 'report(gas_phase_acidity(molecule(["HCl", "HF", "HBr"])), unit="kJ/mol")'
- say: "OH- mulliken charges"
  study: ['report(atomic_charges("OH-"))', 'report(atomic_charges(molecule("OH", charge=-1)))']
- say: ["Relax the unit cell of silicon", "now squeeze it with 5 GPa"]
  before: 'report(relax_cell(crystal("Si")))'
  study: ['report(relax_cell(crystal("Si"), external_pressure="5 GPa"))', 'report(relax_cell(crystal("Si"), external_pressure=5))']
- say: "Simulate an ice cube melting in a glass of water for five minutes."
- say: "I'm a metallurgist working on 5000-series alloys and normally the closest I get to an atom is the SEM. For a grant report I'd like to quote what it costs to put one magnesium atom in place of an aluminium. Please use a 2x2x2 supercell of Al and give it in eV."
  study: 'report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Mg"), unit="eV")'
- say: "Where's the balance point of the molecule in water.xyz, going by the masses?"
  study: 'report(measure(structure("water.xyz"), measures="centre_of_mass"))'
- say: "Use B3LYP only, and make sure it's PBE, for the gap of ethylene."
- say: "I can never remember if it is square or a see-saw. Just let SF4 find the shape it likes best and show me."
  study: ['report(relax("SF4"))', 'report(geometry(relax("SF4")))']
- say: "We're ordering reagents for a PTR-MS teaching experiment and the budget only stretches to two. I want the ones that take a proton best. Out of methanol, acetone, acetonitrile and ammonia, which two have the highest proton affinities? Purchasing closes on Wednesday."
  study: 'report(best(proton_affinity(molecule(["methanol", "acetone", "acetonitrile", "ammonia"])), count=2, descending=True))'
- say: ["Give me the geometry of optimised hydrogen peroxide.", "Also its dipole at that geometry."]
  before: 'report(geometry(relax("H2O2")))'
  study: 'report(geometry(relax("H2O2"))); report(dipole(relax("H2O2")))'
- say: "N2 atomization eV, LDA vs PBE"
  study: 'method(functional=["LDA", "PBE"]); report(atomization_energy("N2"), unit="eV")'
- say: "How much lower in energy is trans-2-butene than cis, once both have been optimised?"
  study: ['report(energy(relax("cis-2-butene")) - energy(relax("trans-2-butene")))', 'report(ranked(energy(relax(molecule(["trans-2-butene", "cis-2-butene"])))))', 'report(reaction_energy(["cis-2-butene"], ["trans-2-butene"], relax=True))']
- say: "Au lattice param"
  study: 'report(lattice_constant(crystal("Au")))'
- say: ["Singlet-triplet gap of O2", "Does it change with B3LYP? Use that."]
  before: 'report(spin_gap("O2"))'
  study: 'method(functional="B3LYP"); report(spin_gap("O2"))'
- say: "EPR g-values and hyperfine couplings for TEMPO please"
- say: "I look after the STM in our lab and would like a starting model to show visitors what they're seeing. Nothing fancy. Please build a 2x2, three-layer Cu(111) slab, put a CO on a top site and relax it. The visitors come on the 14th, so there's time."
  study: 'report(relax(add_adsorbate(surface(crystal("Cu"), (1, 1, 1), (2, 2, 3)), "CO", site="top")))'
- say: "What's the energy of the reaction with oxygen?"
- say: "Our photoelectron spectroscopy notes say that water opens out when it loses an electron, and there's a long vibrational progression to prove it, which I don't really follow. I think seeing it would help. Could you optimise the water molecule with a +1 charge? Thanks so much."
  study: ['report(relax(molecule("water", charge=1)))', 'report(relax(set_state("water", charge=1)))']
- say: "I need to know how the electron states of copper metal pile up with energy around the Fermi level."
  study: 'report(density_of_states(crystal("Cu")))'
- say: ["Energy of HCl at 1.1, 1.2, 1.3, 1.4 and 1.5 angstrom", "so what bond length does that give at the minimum?"]
  before: 'report(energy(set_distance("HCl", [1.1, 1.2, 1.3, 1.4, 1.5])))'
  study: ['report(equilibrium_distance(energy(set_distance("HCl", [1.1, 1.2, 1.3, 1.4, 1.5]))))', 'report(energy(set_distance("HCl", [1.1, 1.2, 1.3, 1.4, 1.5]))); report(equilibrium_distance(energy(set_distance("HCl", [1.1, 1.2, 1.3, 1.4, 1.5]))))']
- say: "ir spec acetonitrile, 15 cm-1 linewidth"
  study: 'report(ir_spectrum("acetonitrile", line_width=15))'
- say: ["Delta G for N2O4 going to 2 NO2", "We do the demo in ice water and hot water, so 273 K and 353 K please"]
  before: 'report(reaction_gibbs_energy(["N2O4"], ["NO2"]))'
  study: 'report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=[273, 353]))'
- say: "I'm a biochemist and have been told that this program can break a system into pieces and say which piece talks to which. Before trying a protein I'd like a baby example. In \"my dimer.xyz\", what are the interactions of the first fragment with the rest?"
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: "forces on CO2 bent to 170 deg"
  study: 'report(forces(set_angle("CO2", 170)))'
- say: "Give me the GW quasiparticle gap of MgO."
- say: "In the thermodynamic tables there's a column headed S°. What would go in it for gaseous benzene?"
  study: 'report(entropy("benzene"))'
- say: "vinyl alcohol -> acetaldehyde barrier NEB 7 images"
  study: 'report(neb("vinyl alcohol", "acetaldehyde", images=7))'
- say: "Does carbon monoxide have a plus end and a minus end, and how lopsided is it in debye?"
  study: ['report(dipole("CO"), unit="Debye")', 'report(dipole("CO"))']
- say: "Dope silicon and tell me what happens."
- say: ["bond orders between the atoms in ethane", "do ethene and ethyne alongside"]
  before: 'report(bond_orders("ethane", by="atom"))'
  study: 'report(bond_orders(molecule(["ethane", "ethene", "ethyne"]), by="atom"))'
- say: "I teach environmental science, and in the ozone hole topic we say that sunlight snaps the carbon-chlorine bond rather than a carbon-fluorine one. I'd like to back that up with something simple. What's the C-Cl bond dissociation enthalpy in CF3Cl, in kJ/mol?"
  study: 'report(bond_dissociation_enthalpy("CF3Cl", elements="C-Cl"), unit="kJ/mol")'
- say: "Our XRD gives 4.21 angstrom for the MgO substrates that we bought, and I'd rather use our own number than whatever the program prefers. I'm only after a rough comparison with the ellipsometry. Could you calculate the band gap of MgO at that lattice constant?"
  study: ['report(band_gap(crystal("MgO", a=4.21)))', 'report(band_gap(set_lattice_constant(crystal("MgO"), 4.21)))']
- say: ["IR intensities of HCN", "replace the H with deuterium"]
  before: 'report(ir_intensities("HCN"))'
  study: ['report(ir_intensities(set_isotope("HCN", "D")))', 'report(ir_intensities(set_isotope("HCN", "D", every=True)))']
- say: "Standard electrode potential of the Zn/Cu cell, and how long would it light an LED?"
- say: "Going from the bottom of the well, with no vibrations counted, what does it take to snap the O-O bond in hydrogen peroxide?"
  study: 'report(bond_dissociation_energy("H2O2", elements="O-O"))'
- say: "Al energy kpt convergence 4x4x4 6x6x6 8x8x8 10x10x10, tol 10 meV"
  study: 'report(converge(energy(crystal("Al"), kpoints=[(4,4,4), (6,6,6), (8,8,8), (10,10,10)]), tolerance="10 meV"))'
- say: "What's the dipole of that alcohol, you know, the one in the brown bottle?"
- say: "G methane 500K"
  study: 'report(gibbs_energy("methane", temperature=500))'
- say: "The whole class has saved its molecules as xyz files in a folder called submissions, thirty of them, and I really don't fancy opening them one at a time on a Sunday. Could you calculate the dipole moment for everything matching submissions/*.xyz?"
  study: 'report(dipole(structures("submissions/*.xyz")))'
- say: ["solvation energy of phenol in water", "I also need it in mesitylene, keep both"]
  before: 'report(solvation_energy("phenol", solvent="water"))'
  study: 'report(solvation_energy("phenol", solvent=["water", "mesitylene"]))'
- say: "Show me the cloud of electrons around LiH, as something I can load into a viewer."
  study: 'report(density_cube("LiH"))'
- say: ["Atomization enthalpy of water", "at 0 K"]
  before: 'report(atomization_enthalpy("water"))'
  study: 'report(atomization_enthalpy("water", temperature=0))'
- say: "If an incoming electron had to go into one of benzoquinone's empty orbitals, at what energy does the first available one sit?"
  study: 'report(lumo("benzoquinone"))'
- say: "Young's modulus and yield strength of our 316 stainless samples"
- say: "We've done variable-temperature NMR on DMF as a third-year experiment for as long as anyone can remember, and this year I want to add a computed value to the answer sheet. I don't need any spectra. Just the barrier to rotation about the C-N bond in formamide as a simple model, in kJ/mol."
  study: 'report(rotation_barrier("formamide", elements="C-N"), unit="kJ/mol")'
- say: "fragment analysis water dimer"
  study: 'report(fragment_analysis("water dimer"))'
- say: "I'm in my first week of a placement, and the postdoc asked me to get the total energy of a silicon cell with one atom taken out, 'just to see that you can'. She said to double the cell along one direction only, 2x1x1. She doesn't want a formation energy or anything. Could you do that?"
  study: 'report(energy(vacancy(supercell(crystal("Si"), (2, 1, 1)))))'
- say: "work fn Ag(111)"
  study: 'report(work_function(surface(crystal("Ag"), (1, 1, 1))))'
- say: ["Gap of formaldehyde", "with PBE0", "no, sorry, go back to PBE and give it in eV"]
  before: 'method(functional="PBE0"); report(gap("formaldehyde"))'
  study: ['method(functional="PBE"); report(gap("formaldehyde"), unit="eV")', 'report(gap("formaldehyde"), unit="eV")']
- say: "I need the lattice constant of a single methane molecule."
- say: "Put methanol, ethanol and propane in order of how squishy their electron clouds are in a field."
  study: 'report(ranked(polarizability(molecule(["methanol", "ethanol", "propane"]))))'
- say: "What is the excitation energy to the first excited singlet of beta-carotene? TDDFT is fine."
- say: ["Formation Gibbs energy of ammonia", "at 450 degrees C, like in the real plant"]
  before: 'report(formation_gibbs_energy("ammonia"))'
  study: 'report(formation_gibbs_energy("ammonia", temperature=723.15))'
- say: "I'm making flash cards on homolytic fission for my tutees, and I want real numbers on the back rather than ones I made up. Could you break the C-O bond in methanol and give me the total energy of each of the two radicals? No need to optimise them."
  study: 'report(energy(break_bond("methanol", elements="C-O")))'
- say: "freqs CD4"
  study: 'report(frequencies(set_isotope("methane", "D", every=True)))'
- say: "Would an oxygen atom rather sit on top of an atom or in the hollow on Al(100)? Give me how strongly it's held at each, on a 2x2 slab three layers thick."
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 0, 0), (2, 2, 3)), "O", site=["top", "hollow"]))'
- say: "c1ccncc1 homo eV"
  study: 'report(homo(smiles("c1ccncc1")), unit="eV")'
- say: "Which peaks in my IR spectrum are the impurity? I've got the printout here."
- say: "How does the energy of crystalline germanium change as you compress and expand it? I'd like the fitted curve with its best volume and stiffness."
  study: 'report(equation_of_state(crystal("Ge")))'
- say: ["Energy of butane with the C-C-C-C dihedral at 60 and 180", "put in 0 and 120 as well"]
  before: 'report(energy(set_dihedral("butane", [60, 180], elements="C-C-C-C")))'
  study: ['report(energy(set_dihedral("butane", [0, 60, 120, 180], elements="C-C-C-C")))', 'report(energy(set_dihedral("butane", [60, 180, 0, 120], elements="C-C-C-C")))']
- say: "Last week you optimised a water molecule for my class, and I wrote down that it was study 1a2b3c4d and that the result was called \"water relaxed\". The pupils have now reached the polarity chapter. Could you take that same geometry and give me its dipole moment?"
  study: 'report(dipole(from_study("1a2b3c4d", "water relaxed")))'
- say: ["How much energy to ionise a neon atom?", "And the electron affinity of a fluorine atom too, for the same slide."]
  before: 'report(ionisation_energy("Ne"))'
  study: 'report(ionisation_energy("Ne")); report(electron_affinity("F"))'
- say: "I work kinetic isotope effects into every lecture whether the syllabus likes it or not, and this time I'd like the students to see where they come from. Could you calculate the zero-point energy of ammonia with all three hydrogens as deuterium? I already have the ordinary one. kJ/mol, please."
  study: 'report(zero_point_energy(set_isotope("ammonia", "D", every=True)), unit="kJ/mol")'
- say: "hi, new here, where do I even start? need DFT for my project"
- say: "Do the bonds in BF3 cancel out, so that it has no overall polarity? Check with a number."
  study: 'report(dipole("BF3"))'
- say: "dH C2H4 + H2O -> EtOH kj/mol"
  study: 'report(reaction_enthalpy(["ethene", "water"], ["ethanol"]), unit="kJ/mol")'
- say: "I need to confirm that hydrogen cyanide has no imaginary modes, so list how fast each of its wiggles goes."
  study: 'report(frequencies("HCN"))'
- say: "MD water.xyz 350K 200 steps"
  study: 'report(molecular_dynamics(structure("water.xyz"), temperature=350, steps=200))'
- say: "Diffusion coefficient of lithium ions in our polymer electrolyte at 60 C, can you get that?"
- say: "My supervisor is away at a conference and left me a sticky note that says 'relax slab, freeze bottom 2 layers'. I've worked out that the slab is aluminium (100), one by one, and five layers thick. I'd really like to have it done before she's back on Monday. Can you run it?"
  study: ['report(relax(surface(crystal("Al"), (1, 0, 0), (1, 1, 5), fixed_layers=2)))', 'report(relax(fix_atoms(surface(crystal("Al"), (1, 0, 0), (1, 1, 5)), layers=2)))']
- say: ["binding energy for \"my dimer.xyz\"", "oops, I actually wanted the charge on each atom, not that"]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: 'report(atomic_charges(structure("my dimer.xyz")))'
