# Model-written and model-labelled. A request with no study should be asked about.
- say: "Swap one of benzene's hydrogens for a fluorine and tell me the dipole."
  study: ['report(dipole(substitute("benzene","F",element="H")))', 'report(dipole(relax(substitute("benzene","F",element="H"))))']
- say: "take methanol, turn the O into S, optimise"
  study: 'report(relax(substitute("methanol","S",element="O")))'
- say: "What would the gap of furan be if selenium sat where the oxygen is? Don't move anything."
  study: 'report(gap(substitute("furan","Se",element="O")))'
- say: "methane, one H -> Cl, relax, dipole"
  study: 'report(dipole(relax(substitute("methane","Cl",element="H"))))'
- say: "Put a phosphorus in place of pyridine's nitrogen, let it settle, and give me the HOMO."
  study: 'report(homo(relax(substitute("pyridine","P",element="N"))))'
- say: "In water.xyz make atom 2 a fluorine and minimise the thing."
  study: 'report(relax(substitute(structure("water.xyz"),"F",atom=2)))'
- say: "I'd like to trade one hydrogen of ethylene for F, Cl and Br in turn and see the optimised dipoles."
  study: 'report(dipole(relax(substitute("ethylene",["F","Cl","Br"],element="H"))))'
- say: "Vibrational frequencies of formaldehyde with its oxygen exchanged for sulfur"
  study: 'report(frequencies(substitute("formaldehyde","S",element="O")))'
- say: "Change one carbon in ethane to silicon and find the equilibrium structure with BLYP."
  study: 'method(functional="BLYP"); report(relax(substitute("ethane","Si",element="C")))'
- say: "Acetone but with S instead of O: LUMO after optimisation please"
  study: 'report(lumo(relax(substitute("acetone","S",element="O"))))'
- say: "Stick a chlorine on acetylene in place of a hydrogen and simulate the IR spectrum."
  study: 'report(ir_spectrum(substitute("acetylene","Cl",element="H")))'
- say: "How high is the umbrella barrier of ammonia once one H has been replaced by F?"
  study: 'report(inversion_barrier(substitute("ammonia","F",element="H")))'
- say: "CO2 with one of the oxygens turned into sulfur. Relaxed bond lengths?"
  study: 'report(relax(substitute("CO2","S",element="O")))'
- say: "Mutate the sulfur of thiophene to oxygen, same coordinates, and print the forces."
  study: 'report(forces(substitute("thiophene","O",element="S")))'
- say: "Give HCN a chlorine where its hydrogen was, optimise, and compute the polarizability."
  study: ['report(polarizability(relax(substitute("HCN","Cl",element="H"))))', 'report(polarizability(substitute("HCN","Cl",element="H"),relax=True))']
- say: "Let germanium take the place of Si in silane, then optimise at hgrid 0.35."
  study: 'method(hgrid=0.35); report(relax(substitute("silane","Ge",element="Si")))'
- say: "Mulliken charges for ethane with a single H switched to bromine, no optimisation"
  study: 'report(atomic_charges(substitute("ethane","Br",element="H")))'
- say: "By how much does benzene's gap change when a hydrogen gives way to chlorine? Unrelaxed, new minus old."
  study: 'report(gap(substitute("benzene","Cl",element="H")) - gap("benzene"))'
- say: "The thio version of urea: start from urea, O becomes S, relax, PBE0 dipole."
  study: 'method(functional="PBE0"); report(dipole(relax(substitute("urea","S",element="O"))))'
- say: "Replace the chlorine of chloromethane with iodine and get the C-I bond dissociation energy."
  study: ['report(bond_dissociation_energy(substitute("chloromethane","I",element="Cl"),elements="C-I"))', 'report(bond_dissociation_energy("iodomethane",elements="C-I"))']
- say: "dipole of fluorobenzene"
  study: 'report(dipole("fluorobenzene"))'
- say: "Swap the usual functional for BLYP and give me furan's gap."
  study: 'method(functional="BLYP"); report(gap("furan"))'
- say: "I need a substitute for a missing literature value: the dipole moment of thiophene."
  study: 'report(dipole("thiophene"))'
- say: "We replaced benzene with toluene in the lab. What's toluene's HOMO?"
  study: 'report(homo("toluene"))'
- say: "Energy of the substitution CH4 + Cl2 -> CH3Cl + HCl"
  study: ['report(reaction_energy(["CH4","Cl2"],["CH3Cl","HCl"]))', 'report(reaction_energy(["CH4","Cl2"],["CH3Cl","HCl"],relax=True))']
- say: "Just let methanethiol settle into its minimum."
  study: 'report(relax("methanethiol"))'
- say: "Optimise chloroethane in place, nothing fancy, and report the dipole."
  study: 'report(dipole(relax("chloroethane")))'
- say: "Swap one of benzene's hydrogens for something else and get the dipole."
- say: "Turn the nitrogen in methanol into phosphorus and optimise."
- say: "Put F in place of an H on ethylene and predict the 19F NMR shift."
- say: "Silicon with one atom swapped for germanium: total energy."
  study: 'report(energy(substitute(crystal("Si"),"Ge")))'
- say: "What does it cost to put a Ge atom on a silicon site?"
  study: 'report(substitution_energy(crystal("Si"),"Ge"))'
- say: "Drop a boron onto a lattice site of diamond and show me the density of states."
  study: 'report(density_of_states(substitute(crystal("diamond"),"B")))'
- say: "Formation energy of a Ge impurity on a lattice site of bulk Si, atoms left where they are"
  study: 'report(substitution_energy(crystal("Si"),"Ge",relax=False))'
- say: "Dope a 2x1x1 silicon cell with one phosphorus and let the neighbours move."
  study: 'report(relax(substitute(supercell(crystal("Si"),(2,1,1)),"P")))'
- say: "How unhappy is a magnesium atom in aluminium? I mean the substitutional energy, 2x2x2 cell, relaxed."
  study: 'report(substitution_energy(supercell(crystal("Al"),(2,2,2)),"Mg"))'
- say: "bulk germanium, one Ge -> Sn, band gap"
  study: 'report(band_gap(substitute(crystal("Ge"),"Sn")))'
- say: "Energy to exchange a chloride for a bromide in the NaCl crystal, in eV."
  study: 'report(substitution_energy(crystal("NaCl"),"Br",element="Cl"),unit="eV")'
- say: "Compare what it costs to put C, Ge and Sn on a Si site in bulk silicon."
  study: 'report(substitution_energy(crystal("Si"),["C","Ge","Sn"]))'
- say: "In crystalline GaAs let one gallium be an aluminium and plot the bands."
  study: 'report(band_structure(substitute(crystal("GaAs"),"Al",element="Ga")))'
- say: "Forces around a silicon atom sitting on a carbon site in diamond, before any relaxation"
  study: 'report(forces(substitute(crystal("diamond"),"Si")))'
- say: "Unrelaxed substitution energy, Si in fcc Al, LDA"
  study: 'method(functional="LDA"); report(substitution_energy(crystal("Al"),"Si",relax=False))'
- say: "If one atom in the silicon cell is germanium, what does the lattice constant become?"
  study: ['report(lattice_constant(substitute(crystal("Si"),"Ge")))', 'report(lattice_constant(substitute(crystal("Si"),"Ge"),relax=True))', 'report(relax_cell(substitute(crystal("Si"),"Ge")))']
- say: "Sulfur on an oxygen site of magnesia: defect formation energy with relaxation."
  study: 'report(substitution_energy(crystal("MgO"),"S",element="O"))'
- say: "Give me the cost of a carbon replacing Si in bulk silicon both with and without relaxing."
  study: ['report(substitution_energy(crystal("Si"),"C",relax=[True,False]))', 'report(substitution_energy(crystal("Si"),"C"),substitution_energy(crystal("Si"),"C",relax=False))']
- say: "Alloy one Ag into the copper cell and relax both the cell and the atoms."
  study: 'report(relax_cell(substitute(crystal("Cu"),"Ag")))'
- say: "LiF crystal with a sodium squatting on one Li site; just the single-point energy."
  study: 'report(energy(substitute(crystal("LiF"),"Na",element="Li")))'
- say: "Let a tin atom occupy one site of bulk silicon and relax the atoms."
  study: 'report(relax(substitute(crystal("Si"),"Sn")))'
- say: "N-doped diamond, one N in a 2x2x2 supercell, DOS please"
  study: 'report(density_of_states(substitute(supercell(crystal("diamond"),(2,2,2)),"N")))'
- say: "Price in kJ/mol of swapping one atom of germanium crystal for silicon, lattice frozen"
  study: 'report(substitution_energy(crystal("Ge"),"Si",relax=False),unit="kJ/mol")'
- say: "Double the aluminium cell along x, make one atom lithium, and tell me the energy."
  study: 'report(energy(substitute(supercell(crystal("Al"),(2,1,1)),"Li")))'
- say: "Band gap of undoped silicon."
  study: 'report(band_gap(crystal("Si")))'
- say: "Before we think about impurities, I want the lattice constant of pure aluminium."
  study: 'report(lattice_constant(crystal("Al")))'
- say: "DOS of pristine MgO crystal, no defects"
  study: 'report(density_of_states(crystal("MgO")))'
- say: "The boron doping comes next month; today only the band structure of plain diamond."
  study: 'report(band_structure(crystal("diamond")))'
- say: "equation of state for the germanium host crystal"
  study: 'report(equation_of_state(crystal("Ge")))'
- say: "Let the cell of bulk LiF find its own size."
  study: ['report(relax_cell(crystal("LiF")))', 'report(lattice_constant(crystal("LiF")))']
- say: "Dope silicon and tell me what it costs."
- say: "HSE06 band gap of bulk Si with one atom changed to Ge"
- say: "Energy of putting a carbon atom on a lattice site in bcc iron"
- say: "Pluck a hydrogen atom off methane and optimise what's left."
  study: 'report(relax(remove_atom("methane",element="H")))'
- say: "Tack an H atom onto ethylene and relax the radical."
  study: ['report(relax(add_atom("ethylene","H")))', 'report(relax(add_atom("ethylene","H",element="C")))']
- say: "benzene minus one H atom, spin density cube"
  study: 'report(density_cube(remove_atom("benzene",element="H"),spin_density=True))'
- say: "Hang an oxygen on the phosphorus of phosphine, optimise, dipole."
  study: 'report(dipole(relax(add_atom("phosphine","O",element="P"))))'
- say: "Delete atom 3 from water.xyz and give the energy."
  study: 'report(energy(remove_atom(structure("water.xyz"),atom=3)))'
- say: "What shape does CO take with a hydrogen atom attached at the carbon?"
  study: 'report(relax(add_atom("CO","H",element="C")))'
- say: "Knock a chlorine atom out of CCl4 and get the frequencies of the remainder."
  study: 'report(frequencies(remove_atom("CCl4",element="Cl")))'
- say: "Oxidise pyridine by putting an O on the nitrogen; I want the relaxed structure."
  study: 'report(relax(add_atom("pyridine","O",element="N")))'
- say: "Ammonia that has lost a neutral hydrogen: what's the bond angle?"
  study: 'report(relax(remove_atom("ammonia",element="H")))'
- say: "A hydrogen radical lands on the oxygen of formaldehyde. Optimise the adduct with B3LYP."
  study: 'method(functional="B3LYP"); report(relax(add_atom("formaldehyde","H",element="O")))'
- say: "Strip the bromine atom from bromomethane, leave the rest put, and show the forces."
  study: 'report(forces(remove_atom("bromomethane",element="Br")))'
- say: "O2 plus one H atom bonded to it, harmonic frequencies"
  study: ['report(frequencies(add_atom("O2","H")))', 'report(frequencies(add_atom("O2","H",element="O")))']
- say: "Take one F atom away from CF4 and give the dipole of what remains, unrelaxed."
  study: 'report(dipole(remove_atom("CF4",element="F")))'
- say: "Bond a chlorine atom to a carbon of acetylene and minimise."
  study: 'report(relax(add_atom("acetylene","Cl",element="C")))'
- say: "Abstract an H from silane; how big is the inversion barrier of the radical?"
  study: 'report(inversion_barrier(remove_atom("silane",element="H")))'
- say: "Give dimethyl sulfide an extra oxygen on the S and compute its IR spectrum."
  study: 'report(ir_spectrum(add_atom("dimethyl sulfide","O",element="S")))'
- say: "Get rid of the oxygen in DMSO and reoptimise."
  study: 'report(relax(remove_atom("DMSO",element="O")))'
- say: "Spin density after a hydrogen atom adds to a benzene carbon, at the relaxed geometry"
  study: 'report(density_cube(relax(add_atom("benzene","H",element="C")),spin_density=True))'
- say: "ethane short of one hydrogen atom, zero-point energy"
  study: 'report(zero_point_energy(remove_atom("ethane",element="H")))'
- say: "Attach a fluorine to atom 1 of water.xyz and run a single point."
  study: 'report(energy(add_atom(structure("water.xyz"),"F",atom=1)))'
- say: "Cap the nitrogen of NO with an H atom and tell me the optimised angle."
  study: 'report(relax(add_atom("NO","H",element="N")))'
- say: "How much energy to pull methane apart into all its atoms?"
  study: ['report(atomization_energy("methane"))', 'report(atomization_energy("methane",relax=True))']
- say: "Add D3 dispersion and optimise benzene."
  study: 'method(dispersion="d3"); report(relax("benzene"))'
- say: "Remove any residual forces from ethanol and show me the structure."
  study: 'report(relax("ethanol"))'
- say: "Enthalpy for adding H2 to ethylene to make ethane"
  study: 'report(reaction_enthalpy(["ethylene","H2"],["ethane"]))'
- say: "methyl radical frequencies"
  study: 'report(frequencies("methyl radical"))'
- say: "What's the energy of one hydrogen atom all by itself?"
  study: 'report(energy("H"))'
- say: "Stick another atom on ethylene and optimise it."
- say: "Pull the chlorine off benzene and relax."
- say: "Take away a hydrogen and give me the energy."
- say: "Put a proton on ammonia and optimise."
  study: 'report(relax(protonate("ammonia")))'
- say: "What does the conjugate base of acetic acid look like when relaxed?"
  study: ['report(relax(deprotonate("acetic acid")))', 'report(relax("acetate"))']
- say: "pyridine + H+ on N, relaxed LUMO"
  study: ['report(lumo(relax(protonate("pyridine",element="N"))))', 'report(lumo(relax(protonate("pyridine"))))']
- say: "Take the acidic proton off phenol and give me the HOMO without reoptimising."
  study: 'report(homo(deprotonate("phenol")))'
- say: "Frequencies of formaldehyde after it picks up a proton on oxygen"
  study: ['report(frequencies(protonate("formaldehyde",element="O")))', 'report(frequencies(protonate("formaldehyde")))']
- say: "Methanol loses H+ from the hydroxyl. Optimise the anion in implicit water."
  study: 'method(solvent="water"); report(relax(deprotonate("methanol")))'
- say: "I'm after the vibrations of methylamine's conjugate acid."
  study: 'report(frequencies(protonate("methylamine")))'
- say: "Formic acid with its OH proton gone: are the two C-O bonds equal at the minimum?"
  study: 'report(relax(deprotonate("formic acid")))'
- say: "Let CO accept a proton at the carbon end and find the geometry."
  study: 'report(relax(protonate("CO",element="C")))'
- say: "Now for the odd isomer: CO with H+ on the oxygen, optimised."
  study: 'report(relax(protonate("CO",element="O")))'
- say: "Hydration energy of pyridine carrying an extra proton"
  study: ['method(solvent="water"); report(solvation_energy(protonate("pyridine")))', 'report(solvation_energy(protonate("pyridine")))']
- say: "Rip hydrogen 2 out of water.xyz as a bare proton; energy of what's left."
  study: 'report(energy(deprotonate(structure("water.xyz"),atom=2)))'
- say: "Mulliken charges on acetone once the carbonyl O has grabbed an H+, optimise first"
  study: ['report(atomic_charges(relax(protonate("acetone",element="O"))))', 'report(atomic_charges(relax(protonate("acetone"))))']
- say: "A base removes the NH proton of pyrrole. Electrostatic potential cube of the resulting anion, please."
  study: ['report(potential_cube(deprotonate("pyrrole")))', 'report(potential_cube(relax(deprotonate("pyrrole"))))']
- say: "Inversion barrier of H2S with a third proton added"
  study: 'report(inversion_barrier(protonate("H2S")))'
- say: "nitric acid minus H+, frequencies, PBE0"
  study: 'method(functional="PBE0"); report(frequencies(deprotonate("nitric acid")))'
- say: "Electronic energy of relaxed water minus that of relaxed protonated water, in kcal/mol"
  study: 'report(energy(relax("water")) - energy(relax(protonate("water"))),unit="kcal/mol")'
- say: "We see the [M+H]+ ion of dimethyl ether in the mass spec. Could you optimise it?"
  study: 'report(relax(protonate("dimethyl ether")))'
- say: "Optimised structure of the [M-H]- ion of benzoic acid"
  study: 'report(relax(deprotonate("benzoic acid")))'
- say: "Give water, ammonia and phosphine each an extra proton and optimise all three."
  study: 'report(relax(protonate(["water","ammonia","phosphine"])))'
- say: "How badly does ammonia want a proton? The gas-phase enthalpy, as in the NIST tables."
  study: 'report(proton_affinity("ammonia"))'
- say: "PA of pyridine in kJ/mol"
  study: 'report(proton_affinity("pyridine"),unit="kJ/mol")'
- say: "Free energy for acetic acid to give up its proton in the gas phase"
  study: 'report(gas_phase_acidity("acetic acid"))'
- say: "Which holds on to an added proton more strongly, methanol or methylamine?"
  study: ['report(proton_affinity(["methanol","methylamine"]))', 'report(highest(proton_affinity(["methanol","methylamine"])))']
- say: "Gas-phase acidities of HF, HCl and HBr"
  study: 'report(gas_phase_acidity(["HF","HCl","HBr"]))'
- say: "Optimise neutral phenol, proton still on."
  study: 'report(relax("phenol"))'
- say: "Heat released when acetone is protonated in the gas phase at 400 K"
  study: 'report(proton_affinity("acetone",temperature=400))'
- say: "Take a proton off CO2 and optimise the anion."
- say: "Put H+ on pyridine and give me its UV-vis absorption spectrum."
- say: "Conjugate base of phenol, optimised in DMSO solvent"
- say: "Snap methanol's C-O bond and give the energy of each radical."
  study: 'report(energy(break_bond("methanol",elements="C-O")))'
- say: "Cut ethane in half at the C-C bond and optimise the pieces."
  study: 'report(relax(break_bond("ethane",elements="C-C")))'
- say: "Homolyse the O-O in hydrogen peroxide; dipoles of the fragments as they are"
  study: 'report(dipole(break_bond("hydrogen peroxide",elements="O-O")))'
- say: "Split hydrazine down the N-N bond and compute frequencies for the two halves."
  study: 'report(frequencies(break_bond("hydrazine",elements="N-N")))'
- say: "I'd like spin density cubes of both radicals that come from cleaving C-N in methylamine."
  study: 'report(density_cube(break_bond("methylamine",elements="C-N"),spin_density=True))'
- say: "water.xyz: sever the bond between atoms 1 and 2, energies of the two bits"
  study: 'report(energy(break_bond(structure("water.xyz"),atoms=(1,2))))'
- say: "Electron affinities of the two radicals you get when chloromethane's C-Cl bond goes"
  study: 'report(electron_affinity(break_bond("chloromethane",elements="C-Cl")))'
- say: "Chop methanethiol at C-S and relax each radical with BLYP."
  study: 'method(functional="BLYP"); report(relax(break_bond("methanethiol",elements="C-S")))'
- say: "Nitromethane falls apart at the C-N bond. What are the optimised shapes of the two radicals?"
  study: 'report(relax(break_bond("nitromethane",elements="C-N")))'
- say: "Vertical IEs of the fragments from C-C homolysis of acetaldehyde"
  study: 'report(ionisation_energy(break_bond("acetaldehyde",elements="C-C")))'
- say: "Break hydroxylamine at N-O and list the zero-point energy of each piece."
  study: 'report(zero_point_energy(break_bond("hydroxylamine",elements="N-O")))'
- say: "Right after the C-C bond of ethanol is cut, what forces act in each of the two radicals?"
  study: 'report(forces(break_bond("ethanol",elements="C-C")))'
- say: "Entropies at 500 K of the two radicals made by cracking acetonitrile's C-H bond"
  study: 'report(entropy(break_bond("acetonitrile",elements="C-H"),temperature=500))'
- say: "Scission of Si-Si in disilane, then orbital energies for the halves, no relaxation"
  study: 'report(orbital_energies(break_bond("disilane",elements="Si-Si")))'
- say: "Tear HOCl at the O-Cl bond into neutral radicals and give me their relaxed energies in eV."
  study: 'report(energy(relax(break_bond("HOCl",elements="O-Cl"))),unit="eV")'
- say: "IR spectra of whatever two radicals result from cutting the S-S in dimethyl disulfide"
  study: 'report(ir_spectrum(break_bond("dimethyl disulfide",elements="S-S")))'
- say: "Cleave bromobenzene at C-Br, single-point each side."
  study: 'report(energy(break_bond("bromobenzene",elements="C-Br")))'
- say: "How much energy does it take to snap methanol's C-O bond? Electronic only."
  study: 'report(bond_dissociation_energy("methanol",elements="C-O"))'
- say: "C-C bond strength of ethane at 298 K, as tabulated"
  study: 'report(bond_dissociation_enthalpy("ethane",elements="C-C"))'
- say: "De of the O-O bond in H2O2, kcal/mol"
  study: 'report(bond_dissociation_energy("H2O2",elements="O-O"),unit="kcal/mol")'
- say: "What's the enthalpy of homolysing O-H in phenol?"
  study: 'report(bond_dissociation_enthalpy("phenol",elements="O-H"))'
- say: "How long is the N-N bond in hydrazine?"
  study: 'report(relax("hydrazine"))'
- say: "Break down the charge on formamide atom by atom."
  study: 'report(atomic_charges("formamide"))'
- say: "Is it hard to break C-Cl in chloromethane? Give me a number."
  study: ['report(bond_dissociation_energy("chloromethane",elements="C-Cl"))', 'report(bond_dissociation_enthalpy("chloromethane",elements="C-Cl"))']
- say: "Free energy of N2O4 splitting into two NO2 at 350 K"
  study: 'report(reaction_gibbs_energy(["N2O4"],["NO2"],temperature=350))'
- say: "Quick one before my coffee break: frequencies of hydrogen peroxide."
  study: 'report(frequencies("hydrogen peroxide"))'
- say: "Atomisation enthalpy of ammonia, all bonds broken"
  study: 'report(atomization_enthalpy("ammonia"))'
- say: "Cut a bond in ethanol and optimise the pieces."
- say: "Snap the C-N bond of methanol and give the radicals' energies."
- say: "Split ethane at C-C and do CCSD(T) on the halves."
- say: "Optimise neutral water, then take an electron out and give me the energy at that same geometry."
  study: 'report(energy(set_state(relax("water"),charge=1)))'
- say: "What shape does ammonia take after losing an electron?"
  study: ['report(relax(molecule("ammonia",charge=1)))', 'report(relax(set_state("ammonia",charge=1)))']
- say: "Give CO2 one extra electron and see how far it bends."
  study: ['report(relax(molecule("CO2",charge=-1)))', 'report(relax(set_state("CO2",charge=-1)))']
- say: "Forces on the ethylene cation at the optimised geometry of the neutral"
  study: 'report(forces(set_state(relax("ethylene"),charge=1)))'
- say: "Relax p-benzoquinone, then add an electron without moving the nuclei and write the spin density."
  study: 'report(density_cube(set_state(relax("p-benzoquinone"),charge=-1),spin_density=True))'
- say: "N2 with a +1 charge, stretch frequency"
  study: ['report(frequencies(molecule("N2",charge=1)))', 'report(frequencies(set_state("N2",charge=1)))']
- say: "Use water.xyz but make it a cation. Energy?"
  study: ['report(energy(structure("water.xyz",charge=1)))', 'report(energy(set_state(structure("water.xyz"),charge=1)))']
- say: "First minimise formaldehyde, then ionise it and minimise again from there."
  study: 'report(relax(set_state(relax("formaldehyde"),charge=1)))'
- say: "Where does the hole sit in one-electron oxidised thiophene? Spin density cube at the relaxed neutral structure."
  study: 'report(density_cube(set_state(relax("thiophene"),charge=1),spin_density=True))'
- say: "Bond length of O2 at charges +1, 0 and -1"
  study: 'report(relax(molecule("O2",charge=[1,0,-1])))'
- say: "Knock two electrons out of benzene and run a single point on the triplet."
  study: ['report(energy(molecule("benzene",charge=2,multiplicity=3)))', 'report(energy(set_state("benzene",charge=2,multiplicity=3)))']
- say: "Triplet energy of formaldehyde on top of the optimised singlet geometry; total energy is fine."
  study: 'report(energy(set_state(relax("formaldehyde"),multiplicity=3)))'
- say: "Reduce SO2 by one electron and get the frequencies."
  study: ['report(frequencies(molecule("SO2",charge=-1)))', 'report(frequencies(set_state("SO2",charge=-1)))']
- say: "opt pyridine neutral, then energy of the anion at that geom"
  study: 'report(energy(set_state(relax("pyridine"),charge=-1)))'
- say: "Optimise the ammonia radical cation, then hand the electron back and give the neutral's energy there."
  study: 'report(energy(set_state(relax(molecule("ammonia",charge=1)),charge=0)))'
- say: "With PBE0, relax furan and then list the orbital levels of its cation with frozen nuclei."
  study: 'method(functional="PBE0"); report(orbital_energies(set_state(relax("furan"),charge=1)))'
- say: "Energy of the water cation at the neutral's minimum minus the energy of the relaxed cation, in eV"
  study: ['report(energy(set_state(relax("water"),charge=1)) - energy(relax(molecule("water",charge=1))),unit="eV")', 'report(energy(set_state(relax("water"),charge=1)) - energy(relax(set_state(relax("water"),charge=1))),unit="eV")']
- say: "Unpair two electrons in ethylene to make the triplet and let it relax."
  study: ['report(relax(molecule("ethylene",multiplicity=3)))', 'report(relax(set_state("ethylene",multiplicity=3)))']
- say: "Take ozone to its minimum, put a negative charge on it, and tell me the forces."
  study: 'report(forces(set_state(relax("ozone"),charge=-1)))'
- say: "naphthalene, one electron short, optimised structure"
  study: ['report(relax(molecule("naphthalene",charge=1)))', 'report(relax(set_state("naphthalene",charge=1)))']
- say: "What does it cost to take an electron out of water?"
  study: 'report(ionisation_energy("water"))'
- say: "Energy needed to ionise ammonia if the cation is allowed to relax"
  study: 'report(ionisation_energy("ammonia",relax=True))'
- say: "How much is gained by giving a chlorine atom an extra electron?"
  study: 'report(electron_affinity("Cl"))'
- say: "Optimise neutral ethylene first, then its vertical ionisation potential."
  study: 'report(ionisation_energy(relax("ethylene")))'
- say: "adiabatic EA, SO2"
  study: 'report(electron_affinity("SO2",relax=True))'
- say: "How far apart are the singlet and triplet of methylene?"
  study: ['report(spin_gap("methylene"))', 'report(spin_gap("methylene",relax=True))', 'report(spin_gap("methylene",multiplicities=(1,3)))']
- say: "Relax the neutral pyrrole molecule and show the charges on its atoms."
  study: 'report(atomic_charges(relax("pyrrole")))'
- say: "Relax benzene, then change its charge and recompute."
- say: "Take one electron off water and optimise it as a closed-shell singlet."
- say: "Promote an electron in formaldehyde to S1 and optimise with TDDFT."
- say: "Optimise water but nail the oxygen down."
  study: 'report(relax(fix_atoms("water",element="O")))'
- say: "Relax benzene with the carbons frozen."
  study: 'report(relax(fix_atoms("benzene",element="C")))'
- say: "ethanol opt, atoms 1 and 2 pinned"
  study: 'report(relax(fix_atoms("ethanol",atoms=(1,2))))'
- say: "Only the hydrogens of ethane should move in the optimisation."
  study: 'report(relax(fix_atoms("ethane",element="C")))'
- say: "Keep atoms 1 and 4 of \"my dimer.xyz\" where they are and minimise the rest."
  study: 'report(relax(fix_atoms(structure("my dimer.xyz"),atoms=(1,4))))'
- say: "In data/slab.xyz the magnesiums must not budge. Relax everything else."
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"),element="Mg")))'
- say: "Clamp the nitrogen in methylamine, optimise, and report the dipole."
  study: 'report(dipole(relax(fix_atoms("methylamine",element="N"))))'
- say: "Minimise water.xyz with the first atom anchored."
  study: 'report(relax(fix_atoms(structure("water.xyz"),atoms=(1,))))'
- say: "Lock the first three atoms of acetic acid and relax the others with BLYP."
  study: 'method(functional="BLYP"); report(relax(fix_atoms("acetic acid",atoms=(1,2,3))))'
- say: "I trust the hydrogen positions in formamide, so leave those alone and optimise the heavy atoms."
  study: 'report(relax(fix_atoms("formamide",element="H")))'
- say: "Hold both oxygens of \"my dimer.xyz\" still, relax with D3, final energy please."
  study: 'method(dispersion="d3"); report(energy(relax(fix_atoms(structure("my dimer.xyz"),element="O"))))'
- say: "Freeze the bottom layer in data/slab.xyz and optimise."
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"),layers=1)))'
- say: "thiophene, S immobile, relax, then gap"
  study: 'report(gap(relax(fix_atoms("thiophene",element="S"))))'
- say: "Constrained optimisation of propane: atoms 1, 3 and 5 stay put."
  study: 'report(relax(fix_atoms("propane",atoms=(1,3,5))))'
- say: "Don't let the chlorines move while you optimise dichloromethane."
  study: 'report(relax(fix_atoms("dichloromethane",element="Cl")))'
- say: "Tie down atoms 1 through 4 of glycine and relax, at most 50 steps."
  study: 'method(max_steps=50); report(relax(fix_atoms("glycine",atoms=(1,2,3,4))))'
- say: "HOMO of pyridine after an optimisation in which the carbon skeleton is held rigid (the C atoms only)"
  study: 'report(homo(relax(fix_atoms("pyridine",element="C"))))'
- say: "Relax methanol in implicit water with the oxygen glued in place."
  study: 'method(solvent="water"); report(relax(fix_atoms("methanol",element="O")))'
- say: "Put a proton on methylamine and optimise with the carbon kept fixed."
  study: 'report(relax(fix_atoms(protonate("methylamine"),element="C")))'
- say: "Four-layer Al(100) slab, lower two layers frozen, relax the top."
  study: ['report(relax(surface(crystal("Al"),(1,0,0),layers=4,fixed_layers=2)))', 'report(relax(fix_atoms(surface(crystal("Al"),(1,0,0),layers=4),layers=2)))']
- say: "Optimise benzene with nothing held fixed."
  study: 'report(relax("benzene"))'
- say: "My geometry in water.xyz is a bit off; can you fix it up by optimising?"
  study: 'report(relax(structure("water.xyz")))'
- say: "Dipole of methanol at fixed geometry"
  study: 'report(dipole("methanol"))'
- say: "Keep hgrid fixed at 0.4 and relax formaldehyde."
  study: 'method(hgrid=0.4); report(relax("formaldehyde"))'
- say: "Let every atom of \"my dimer.xyz\" move freely to the minimum."
  study: 'report(relax(structure("my dimer.xyz")))'
- say: "Frozen-nuclei polarizability of ammonia"
  study: 'report(polarizability("ammonia"))'
- say: "Help me pin down the bond angle of H2S."
  study: 'report(relax("H2S"))'
- say: "Optimise ethanol with a few of the atoms frozen."
- say: "Relax water with atom 7 pinned."
- say: "Hold the sulfur still and optimise benzene."
- say: "Frequencies of heavy water"
  study: 'report(frequencies(set_isotope("water","D",every=True)))'
- say: "Zero-point energy of methane with all four hydrogens deuterated"
  study: 'report(zero_point_energy(set_isotope("methane","D",every=True)))'
- say: "Where does CO stretch if the carbon is carbon-13?"
  study: 'report(frequencies(set_isotope("CO","13C")))'
- say: "IR spectrum of ND3"
  study: 'report(ir_spectrum(set_isotope("ammonia","D",every=True)))'
- say: "water with just one H swapped for deuterium, vibrations"
  study: ['report(frequencies(set_isotope("water","D",every=False)))', 'report(frequencies(set_isotope("water","D",atoms=(2,))))']
- say: "We label formaldehyde with oxygen-18. What will the infrared look like?"
  study: 'report(ir_spectrum(set_isotope("formaldehyde","18O")))'
- say: "DCl harmonic frequency"
  study: 'report(frequencies(set_isotope("HCl","D")))'
- say: "Standard entropy of perdeuterated benzene"
  study: 'report(entropy(set_isotope("benzene","D",every=True)))'
- say: "Make atom 2 in water.xyz a deuteron and get the ZPE."
  study: 'report(zero_point_energy(set_isotope(structure("water.xyz"),"D",atoms=(2,))))'
- say: "15N ammonia, normal modes, BLYP"
  study: 'method(functional="BLYP"); report(frequencies(set_isotope("ammonia","15N")))'
- say: "ZPE of H2O minus ZPE of D2O in kJ/mol"
  study: 'report(zero_point_energy("water") - zero_point_energy(set_isotope("water","D",every=True)),unit="kJ/mol")'
- say: "Put tritium on both ends of H2 and give me the vibration."
  study: 'report(frequencies(set_isotope("H2","T",every=True)))'
- say: "Heat capacity of ethylene-d4 at 500 K"
  study: 'report(heat_capacity(set_isotope("ethylene","D",every=True),temperature=500))'
- say: "CO2 where both oxygens are 18O: band positions and intensities"
  study: ['report(ir_intensities(set_isotope("CO2","18O",every=True)))', 'report(ir_spectrum(set_isotope("CO2","18O",every=True)))']
- say: "My NMR solvent is CDCl3 and it's showing up in the IR. Compute its IR spectrum."
  study: 'report(ir_spectrum(set_isotope("chloroform","D")))'
- say: "HCl frequency with the heavier chlorine, mass 37"
  study: 'report(frequencies(set_isotope("HCl","37Cl")))'
- say: "Exchange every hydrogen of methanol for D and give the Gibbs energy at 350 K."
  study: 'report(gibbs_energy(set_isotope("methanol","D",every=True),temperature=350))'
- say: "Show me the frequencies of HCN and of DCN."
  study: 'report(frequencies("HCN"),frequencies(set_isotope("HCN","D")))'
- say: "sulfur-34 SO2 modes"
  study: 'report(frequencies(set_isotope("SO2","34S")))'
- say: "Doubly 13C-labelled acetylene, zero-point energy in cm-1"
  study: 'report(zero_point_energy(set_isotope("acetylene","13C",every=True)),unit="cm-1")'
- say: "In \"my dimer.xyz\" turn atoms 2 and 3 into deuterium and do the vibrational analysis."
  study: 'report(frequencies(set_isotope(structure("my dimer.xyz"),"D",atoms=(2,3))))'
- say: "Frequencies of ordinary light water"
  study: 'report(frequencies("water"))'
- say: "ZPE of methane, no labelling"
  study: 'report(zero_point_energy("methane"))'
- say: "The deuterated sample hasn't arrived, so just give me the IR of normal acetone."
  study: 'report(ir_spectrum("acetone"))'
- say: "Optimise ethane with D3."
  study: 'method(dispersion="d3"); report(relax("ethane"))'
- say: "Vibrations of benzene with Grimme's D2 correction"
  study: 'method(dispersion="d2"); report(frequencies("benzene"))'
- say: "Isotropic polarizability of CO2"
  study: 'report(polarizability("CO2"))'
- say: "Raman spectrum of fully deuterated benzene"
- say: "Frequencies of methanol with a different isotope in it"
- say: "Label water with carbon-13 and get the modes."
- say: "Stack two benzenes 3.8 Å apart and tell me how strongly they bind."
  study: 'report(binding_energy(dimer("benzene",distance=3.8)))'
- say: "two ethylenes face to face at 3.5, 4.0 and 4.5 angstrom, interaction energy"
  study: 'report(binding_energy(dimer("ethylene",distance=[3.5,4.0,4.5])))'
- say: "Park a water 3.3 Å above benzene, centre to centre. Binding energy with D3?"
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene",distance=3.3,other="water")))'
- say: "A pair of methanes with centres 3.7 Å apart: total energy."
  study: 'report(energy(dimer("methane",distance=3.7)))'
- say: "Lay hexafluorobenzene on top of benzene at 3.6 Å and get the attraction in kcal/mol."
  study: 'report(binding_energy(dimer("benzene",distance=3.6,other="hexafluorobenzene")),unit="kcal/mol")'
- say: "Start with two waters 2.9 Å apart and let them find their minimum."
  study: 'report(relax(dimer("water",distance=2.9)))'
- say: "What happens to the gap when pyridine has a copy of itself 3.5 Å overhead? Just give the pair's gap."
  study: 'report(gap(dimer("pyridine",distance=3.5)))'
- say: "ammonia with a water 3 Å away, dipole of the pair"
  study: 'report(dipole(dimer("ammonia",distance=3.0,other="water")))'
- say: "Binding curve for two argon atoms from 3.4 to 4.2 Å in 0.2 Å steps, D3 on"
  study: 'method(dispersion="d3"); report(binding_energy(dimer("Ar",distance=[3.4,3.6,3.8,4.0,4.2])))'
- say: "Does methane stick to benzene at a centroid separation of 3.8 Å?"
  study: ['report(binding_energy(dimer("benzene",distance=3.8,other="methane")))', 'report(binding_energy(dimer("methane",distance=3.8,other="benzene")))']
- say: "Sandwich of two thiophenes, 4 Å, binding with and without D3"
  study: 'report(binding_energy(dimer("thiophene",distance=4.0),dispersion=["d3","none"]))'
- say: "Bring CO2 and N2 to 3.5 and then 4 Å of each other and give the interaction energies in meV."
  study: 'report(binding_energy(dimer("CO2",distance=[3.5,4.0],other="N2")),unit="meV")'
- say: "Pile two furans at 3.2, 3.5, 3.8, 4.1 and 4.4 Å and find the best separation."
  study: ['report(equilibrium_distance(energy(dimer("furan",distance=[3.2,3.5,3.8,4.1,4.4]))))', 'report(equilibrium_distance(binding_energy(dimer("furan",distance=[3.2,3.5,3.8,4.1,4.4]))))']
- say: "Orbital levels of a cofacial naphthalene pair at 3.4 Å"
  study: 'report(orbital_energies(dimer("naphthalene",distance=3.4)))'
- say: "Set HCl 3.1 Å from ammonia and optimise the complex."
  study: ['report(relax(dimer("ammonia",distance=3.1,other="HCl")))', 'report(relax(dimer("HCl",distance=3.1,other="ammonia")))']
- say: "How much charge ends up on each molecule if tetracyanoethylene is stacked 3.3 Å over benzene?"
  study: 'report(fragment_charges(dimer("benzene",distance=3.3,other="tetracyanoethylene")))'
- say: "formaldehyde homodimer, stacked, 3.2 Å, BLYP binding energy"
  study: 'method(functional="BLYP"); report(binding_energy(dimer("formaldehyde",distance=3.2)))'
- say: "Vertical ionisation energy of two stacked ethylenes held 3.5 Å apart"
  study: 'report(ionisation_energy(dimer("ethylene",distance=3.5)))'
- say: "Adenine with thymine stacked on it at 3.4 Å, dispersion D3, stacking energy in kJ/mol"
  study: 'method(dispersion="d3"); report(binding_energy(dimer("adenine",distance=3.4,other="thymine")),unit="kJ/mol")'
- say: "Hover a neon atom 3, 3.5 and 4 Å over benzene and report how bound it is."
  study: 'report(binding_energy(dimer("benzene",distance=[3.0,3.5,4.0],other="Ne")))'
- say: "Duplicate the molecule in water.xyz, put the copy 3.2 Å above, and compute the forces."
  study: 'report(forces(dimer(structure("water.xyz"),distance=3.2)))'
- say: "How strongly are the two waters in \"my dimer.xyz\" bound?"
  study: 'report(binding_energy(structure("my dimer.xyz")))'
- say: "dipole of \"my dimer.xyz\""
  study: 'report(dipole(structure("my dimer.xyz")))'
- say: "Enthalpy of two NO2 pairing up into N2O4"
  study: 'report(reaction_enthalpy(["NO2"],["N2O4"]))'
- say: "How do benzene and pyridine stack up against each other for HOMO-LUMO gap?"
  study: 'report(gap(["benzene","pyridine"]))'
- say: "Two molecules, separately: dipoles of water and ammonia."
  study: 'report(dipole(["water","ammonia"]))'
- say: "Just the formic acid monomer, optimised."
  study: 'report(relax("formic acid"))'
- say: "Stack benzene on the other molecule at 3.5 Å and get the binding."
- say: "MP2/aug-cc-pVTZ interaction of two ethylenes 4 Å apart"
- say: "Put two benzenes -3 Å apart and give the binding energy."
- say: "Pull N2 out to 1.3 Å and give me the energy."
  study: 'report(energy(set_distance("N2",1.3)))'
- say: "H2 potential curve at 0.6, 0.7, 0.8, 0.9 and 1.0 Å"
  study: 'report(energy(set_distance("H2",[0.6,0.7,0.8,0.9,1.0])))'
- say: "How does the dipole of HF change as I stretch it through 0.9, 1.0 and 1.1 Å?"
  study: 'report(dipole(set_distance("HF",[0.9,1.0,1.1])))'
- say: "Squeeze CO to 1.05 angstrom; what force do the atoms feel?"
  study: 'report(forces(set_distance("CO",1.05)))'
- say: "Walk F2 from 1.3 to 1.5 Å in steps of 0.05 and fit the minimum."
  study: 'report(equilibrium_distance(energy(set_distance("F2",[1.3,1.35,1.4,1.45,1.5]))))'
- say: "water.xyz, atoms 1-2 at 0.9, 1.0, 1.1 Å, rigid, energies"
  study: 'report(energy(set_distance(structure("water.xyz"),[0.9,1.0,1.1],atoms=(1,2))))'
- say: "Relaxed scan of the distance between atoms 1 and 2 of ethane: 1.4, 1.6, 1.8 Å."
  study: 'report(energy(relax(set_distance("ethane",[1.4,1.6,1.8],atoms=(1,2)),hold=True)))'
- say: "Drag atoms 1 and 4 of \"my dimer.xyz\" to 2.7, 3.0 and 3.3 Å apart and give the energy each time."
  study: 'report(energy(set_distance(structure("my dimer.xyz"),[2.7,3.0,3.3],atoms=(1,4))))'
- say: "Gap of LiH when the nuclei are 2.5 Å apart"
  study: 'report(gap(set_distance("LiH",2.5)))'
- say: "Open water up to 120 degrees and tell me the dipole."
  study: 'report(dipole(set_angle("water",120)))'
- say: "Bend CO2 to 170, 160 and 150° and follow the LUMO."
  study: 'report(lumo(set_angle("CO2",[170,160,150])))'
- say: "H2S bending curve, 85 to 105 degrees every 5, bonds untouched"
  study: 'report(energy(set_angle("H2S",[85,90,95,100,105])))'
- say: "Energy of water forced to be linear"
  study: 'report(energy(set_angle("water",180)))'
- say: "Pinch ozone to 100° and list the orbital energies."
  study: 'report(orbital_energies(set_angle("ozone",100)))'
- say: "Vary the C-O-H angle of methanol over 100, 110, 120 degrees, single points."
  study: 'report(energy(set_angle("methanol",[100,110,120],elements="C-O-H")))'
- say: "In water.xyz hold the 2-1-3 angle at 95, 105 and 115° and let the bonds relax at each; energies."
  study: 'report(energy(relax(set_angle(structure("water.xyz"),[95,105,115],atoms=(2,1,3)),hold=True)))'
- say: "dimethyl ether with C-O-C widened to 125 deg, HOMO"
  study: 'report(homo(set_angle("dimethyl ether",125,elements="C-O-C")))'
- say: "Kink HCN to 160 degrees, then let it go and optimise freely."
  study: 'report(relax(set_angle("HCN",160)))'
- say: "Energy of Cl2 at 2.4 Å minus its energy at 2.0 Å, in eV"
  study: 'report(energy(set_distance("Cl2",2.4)) - energy(set_distance("Cl2",2.0)),unit="eV")'
- say: "SO2 with the angle at 110, 120 and 130, PBE0 energies"
  study: 'method(functional="PBE0"); report(energy(set_angle("SO2",[110,120,130])))'
- say: "Elongate HCl to 1.6 Å and write out the density."
  study: 'report(density_cube(set_distance("HCl",1.6)))'
- say: "How far apart do the atoms in N2 sit?"
  study: 'report(relax("N2"))'
- say: "How bent is ozone?"
  study: 'report(relax("ozone"))'
- say: "stretching frequency of HF"
  study: 'report(frequencies("HF"))'
- say: "Read off the distances in water.xyz as it stands, no calculation."
  study: 'report(measure(structure("water.xyz"),measures=("distances",)))'
- say: "The textbook says 104.5 degrees for water. What angle do you get?"
  study: 'report(relax("water"))'
- say: "What does it cost to flatten ammonia through its transition state?"
  study: 'report(inversion_barrier("ammonia"))'
- say: "Stretch one of the bonds in ethanol to some longer value."
- say: "Bend N2 to 120 degrees and get the energy."
- say: "Scan the bond from 1.0 to 2.0 Å."
- say: "Twist ethane to 0, 30 and 60 degrees and give the energies."
  study: 'report(energy(set_dihedral("ethane",[0,30,60])))'
- say: "Energy of ethane in the eclipsed arrangement, torsion zero, no relaxing"
  study: 'report(energy(set_dihedral("ethane",0)))'
- say: "H2O2 dipole as the torsion goes 0, 60, 120, 180"
  study: 'report(dipole(set_dihedral("H2O2",[0,60,120,180])))'
- say: "Rigid C-C-C-C profile of butane from 0 to 180 in 60 degree steps"
  study: 'report(energy(set_dihedral("butane",[0,60,120,180],elements="C-C-C-C")))'
- say: "Relaxed torsion scan of butane, C-C-C-C at 60, 120 and 180°."
  study: 'report(energy(relax(set_dihedral("butane",[60,120,180],elements="C-C-C-C"),hold=True)))'
- say: "Wring ethylene by 45° about the double bond and tell me the gap."
  study: 'report(gap(set_dihedral("ethylene",45)))'
- say: "Turn 1,2-dichloroethane so Cl-C-C-Cl is 60°, optimise freely from there, and give the dipole."
  study: 'report(dipole(relax(set_dihedral("1,2-dichloroethane",60,elements="Cl-C-C-Cl"))))'
- say: "Swing the hydroxyl of ethanol: C-C-O-H at 60 and 180, single points in kJ/mol."
  study: 'report(energy(set_dihedral("ethanol",[60,180],elements="C-C-O-H")),unit="kJ/mol")'
- say: "butadiene with its carbon backbone at 90 degrees torsion, HOMO"
  study: ['report(homo(set_dihedral("butadiene",90,elements="C-C-C-C")))', 'report(homo(set_dihedral("butadiene",90)))']
- say: "Set O-C-C-O in ethylene glycol to -60 and show the forces."
  study: 'report(forces(set_dihedral("ethylene glycol",-60,elements="O-C-C-O")))'
- say: "Keep the torsion of hydrogen peroxide at 90° while the rest relaxes; energy?"
  study: 'report(energy(relax(set_dihedral("hydrogen peroxide",90),hold=True)))'
- say: "How hard is it to spin one methyl of ethane all the way round?"
  study: 'report(rotation_barrier("ethane"))'
- say: "Rigid barrier to turning about C-O in methanol"
  study: 'report(rotation_barrier("methanol",elements="C-O",relax=False))'
- say: "What torsion angle does hydrogen peroxide settle on?"
  study: 'report(relax("hydrogen peroxide"))'
- say: "Dipole of each of ethanol's conformers"
  study: ['report(dipole(conformers("ethanol")))', 'report(dipole(relax(conformers("ethanol"))))']
- say: "Which shapes does butane adopt and in what proportions at room temperature?"
  study: 'report(conformer_ranking("butane"))'
- say: "Generate three rotamers of 1-propanol and give their gaps without optimising."
  study: 'report(gap(conformers("1-propanol",count=3)))'
- say: "Boltzmann populations of glycine conformers at 400 K"
  study: 'report(conformer_ranking("glycine",temperature=400))'
- say: "Optimise the conformers of ethylene glycol and give the IR spectrum of only the most stable."
  study: 'report(ir_spectrum(lowest(energy(relax(conformers("ethylene glycol"))))))'
- say: "Order the four best conformers of pentane by relaxed energy."
  study: ['report(conformer_ranking("pentane",count=4))', 'report(ranked(energy(relax(conformers("pentane",count=4)))))']
- say: "Single-point energies on the force-field conformers of hexane, six of them"
  study: 'report(energy(conformers("hexane",count=6)))'
- say: "Frequencies for the second conformer of butane"
  study: 'report(frequencies(conformers("butane",number=2)))'
- say: "In implicit water, how are the conformers of ethanolamine populated?"
  study: 'method(solvent="water"); report(conformer_ranking("ethanolamine"))'
- say: "Does the HOMO of alanine depend on conformation? Relax three conformers and list it for each."
  study: 'report(homo(relax(conformers("alanine",count=3))))'
- say: "relative conformer energies and weights, 1,2-difluoroethane, B3LYP"
  study: 'method(functional="B3LYP"); report(conformer_ranking("1,2-difluoroethane"))'
- say: "No conformer search, just optimise 1-butanol."
  study: 'report(relax("1-butanol"))'
- say: "Polarizability for each of the two lowest force-field conformers of propanal"
  study: 'report(polarizability(conformers("propanal",count=2)))'
- say: "Twist water's dihedral to 90 degrees."
- say: "Rank the conformers of my compound."
- say: "Conformer populations of butane in chloroform solution"
- say: "Squash silicon by 2% in every direction and give the band gap."
  study: 'report(band_gap(strained(crystal("Si"),strain=-2)))'
- say: "Energy of aluminium with the lattice at -1, 0 and +1 percent"
  study: 'report(energy(strained(crystal("Al"),strain=[-1,0,1])))'
- say: "Blow up the diamond cell edges by 3% and plot the bands."
  study: 'report(band_structure(strained(crystal("diamond"),strain=3)))'
- say: "MgO crystal under 1.5% isotropic tension, DOS"
  study: 'report(density_of_states(strained(crystal("MgO"),strain=1.5)))'
- say: "Track the gap of bulk GaAs as all lengths shrink by 1, 2 and 3 per cent."
  study: 'report(band_gap(strained(crystal("GaAs"),strain=[-1,-2,-3])))'
- say: "Force silicon's cube edge to 5.6 Å; band gap?"
  study: ['report(band_gap(set_lattice_constant(crystal("Si"),5.6)))', 'report(band_gap(crystal("Si",a=5.6)))']
- say: "Tile the silicon cell twice along each axis and compute the energy."
  study: 'report(energy(supercell(crystal("Si"),(2,2,2))))'
- say: "Three aluminium cells in a row along z, total energy"
  study: 'report(energy(supercell(crystal("Al"),(1,1,3))))'
- say: "How many atoms are there in a 3x3x3 block of NaCl cells?"
  study: 'report(measure(supercell(crystal("NaCl"),(3,3,3)),measures=("atom_count",)))'
- say: "2x2x1 LiF crystal, expanded 1%, energy"
  study: ['report(energy(strained(supercell(crystal("LiF"),(2,2,1)),strain=1)))', 'report(energy(supercell(strained(crystal("LiF"),strain=1),(2,2,1))))']
- say: "What does it cost to leave one site empty in aluminium?"
  study: 'report(vacancy_energy(crystal("Al")))'
- say: "Al vacancy formation energy, 2x2x2, neighbours not allowed to move"
  study: 'report(vacancy_energy(supercell(crystal("Al"),(2,2,2)),relax=False))'
- say: "Energy price of a missing atom in bulk silver, relaxed, in eV"
  study: 'report(vacancy_energy(crystal("Ag")),unit="eV")'
- say: "Punch one atom out of bulk copper and show me the density of states."
  study: 'report(density_of_states(vacancy(crystal("Cu"))))'
- say: "Take an atom out of a 2x1x1 aluminium cell and let the rest settle round the hole."
  study: 'report(relax(vacancy(supercell(crystal("Al"),(2,1,1)))))'
- say: "Total energy of the gold crystal with one atom absent"
  study: 'report(energy(vacancy(crystal("Au"))))'
- say: "Copper monovacancy formation energy: unrelaxed and relaxed, please."
  study: ['report(vacancy_energy(crystal("Cu"),relax=[False,True]))', 'report(vacancy_energy(crystal("Cu"),relax=False),vacancy_energy(crystal("Cu")))']
- say: "Is it cheaper to make an empty lattice site in bulk Al or bulk Cu? Formation energies for both."
  study: 'report(vacancy_energy(crystal(["Al","Cu"])))'
- say: "Forces on the neighbours of an empty site in a 2x2x1 aluminium cell"
  study: 'report(forces(vacancy(supercell(crystal("Al"),(2,2,1)))))'
- say: "Stretch aluminium uniformly by 2% and then work out the vacancy formation energy."
  study: 'report(vacancy_energy(strained(crystal("Al"),strain=2)))'
- say: "LDA cost of one missing atom in a 2x2x2 sodium supercell, ions frozen"
  study: 'method(functional="LDA"); report(vacancy_energy(supercell(crystal("Na"),(2,2,2)),relax=False))'
- say: "How hard is silicon to compress? Bulk modulus, please."
  study: ['report(equation_of_state(crystal("Si")))', 'report(pick(equation_of_state(crystal("Si")),"bulk modulus"))']
- say: "Gap of unstrained bulk GaAs"
  study: 'report(band_gap(crystal("GaAs")))'
- say: "Relieve the stress in the MgO cell."
  study: 'report(relax_cell(crystal("MgO")))'
- say: "aluminium energy on a 4x4x4 k mesh"
  study: 'method(kpoints=(4,4,4)); report(energy(crystal("Al")))'
- say: "Energy of perfect diamond with no atoms missing"
  study: 'report(energy(crystal("diamond")))'
- say: "Cyclopropane is so strained; what do its bonds look like when optimised?"
  study: 'report(relax("cyclopropane"))'
- say: "Phonon dispersion of silicon compressed by 1%"
- say: "B3LYP formation energy of an oxygen vacancy in bulk MgO"
- say: "Make a bigger cell of it and take an atom out."
- say: "Cut aluminium along (100), four layers, and give the energy."
  study: 'report(energy(surface(crystal("Al"),(1,0,0),layers=4)))'
- say: "How well does CO stick on top of an atom of Al(100)? 2x2, three layers."
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0),(2,2,3)),"CO",site="top"))'
- say: "Drop a water onto a top site of a 2x2x2 Al(111) slab and optimise."
  study: 'report(relax(add_adsorbate(surface(crystal("Al"),(1,1,1),(2,2,2)),"water",site="top")))'
- say: "What does it take to get an electron out of the (111) face of aluminium?"
  study: 'report(work_function(surface(crystal("Al"),(1,1,1))))'
- say: "Cost per area of exposing the (100) face of MgO, in J/m^2"
  study: ['report(surface_energy(crystal("MgO"),miller=(1,0,0)),unit="J/m^2")', 'report(surface_energy(surface(crystal("MgO"),(1,0,0))),unit="J/m^2")']
- say: "H on 2x2x3 Cu(100): top, bridge and hollow, adsorption energies"
  study: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0),(2,2,3)),"H",site=["top","bridge","hollow"]))'
- say: "Work function of a 2x2 four-layer Al(100) slab with a sodium atom sitting in the hollow"
  study: ['report(work_function(add_adsorbate(surface(crystal("Al"),(1,0,0),(2,2,4)),"Na",site="hollow")))', 'report(work_function(add_adsorbate(surface(crystal("Al"),(1,0,0),(2,2,4)),"Na",site="hollow"),relax=True))']
- say: "Float CO 2.0, 2.5 and 3.0 Å over a top site of a 2x2x2 Al(100) slab; total energies only."
  study: 'report(energy(add_adsorbate(surface(crystal("Al"),(1,0,0),(2,2,2)),"CO",site="top",height=[2.0,2.5,3.0])))'
- say: "Ammonia atop Cu(111), 2x2x3, nitrogen pointing down, how much does it bind in eV?"
  study: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1),(2,2,3)),"ammonia",site="top",down="N"),unit="eV")'
- say: "Slice a six-layer Si(100) film with 12 Å of vacuum and relax it."
  study: 'report(relax(surface(crystal("Si"),(1,0,0),layers=6,vacuum=12)))'
- say: "Oxygen atom in the fcc site of a 2x2x3 Al(111) slab, adsorption energy relative to half an O2"
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1),(2,2,3)),"O",site="fcc",half_molecule=True))'
- say: "As-cut, unrelaxed surface energy of Al(110)"
  study: ['report(surface_energy(crystal("Al"),miller=(1,1,0),relax=False))', 'report(surface_energy(surface(crystal("Al"),(1,1,0)),relax=False))']
- say: "DOS of a three-layer NaCl(100) sheet"
  study: 'report(density_of_states(surface(crystal("NaCl"),(1,0,0),layers=3)))'
- say: "Pick an atom out of the top of a 3x3x3 Al(100) slab; what's the formation energy?"
  study: 'report(vacancy_energy(surface(crystal("Al"),(1,0,0),(3,3,3))))'
- say: "Unrelaxed adsorption energy of CO held 2 Å above a top site of Pt(111), 2x2 cell, 3 layers"
  study: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1),(2,2,3)),"CO",site="top",height=2.0,relax=False))'
- say: "Seat a chlorine atom on a bridge of 2x2x2 Ag(100) and show the forces."
  study: 'report(forces(add_adsorbate(surface(crystal("Ag"),(1,0,0),(2,2,2)),"Cl",site="bridge")))'
- say: "2x2 Al(111), three layers deep, bottom one fixed: optimise it."
  study: ['report(relax(surface(crystal("Al"),(1,1,1),(2,2,3),fixed_layers=1)))', 'report(relax(fix_atoms(surface(crystal("Al"),(1,1,1),(2,2,3)),layers=1)))']
- say: "Will CO cling to a top site of Au(100)? 2x2x2 slab, use D3 and give the energy."
  study: 'method(dispersion="d3"); report(adsorption_energy(surface(crystal("Au"),(1,0,0),(2,2,2)),"CO",site="top"))'
- say: "Does the Al(100) work function move between 3, 5 and 7 layers?"
  study: 'report(work_function(surface(crystal("Al"),(1,0,0),layers=[3,5,7])))'
- say: "Stand a CO oxygen-down on a top site of 2x2x2 Cu(100) and do a single point."
  study: 'report(energy(add_adsorbate(surface(crystal("Cu"),(1,0,0),(2,2,2)),"CO",site="top",down="O")))'
- say: "How tightly is the water held in data/slab.xyz?"
  study: 'report(binding_energy(structure("data/slab.xyz")))'
- say: "relax data/slab.xyz"
  study: 'report(relax(structure("data/slab.xyz")))'
- say: "Work function of the slab I already have, data/slab.xyz"
  study: 'report(work_function(structure("data/slab.xyz")))'
- say: "I'll put it on platinum later; for now the stretch of free CO."
  study: 'report(frequencies("CO"))'
- say: "Electrostatic potential of acetone as a cube, so I can paint it on a surface"
  study: 'report(potential_cube("acetone"))'
- say: "Bulk copper, no slab: lattice parameter."
  study: 'report(lattice_constant(crystal("Cu")))'
- say: "Infrared absorption of gaseous CO2"
  study: 'report(ir_spectrum("CO2"))'
- say: "How strongly does it adsorb on Al(111)?"
- say: "Put CO on a metal surface and optimise."
- say: "Cover MgO(100) with liquid water and give the interface free energy."
- say: "In \"my dimer.xyz\", what does the first molecule feel from its neighbour? Fragment interactions, please."
  study: 'report(fragment_interactions(structure("my dimer.xyz"),target=1))'
- say: "Which fragments of \"my dimer.xyz\" talk most strongly to the second water?"
  study: 'report(fragment_interactions(structure("my dimer.xyz"),target=2))'
- say: "Take fragment 2 of \"my dimer.xyz\" as the target and rank its partners."
  study: 'report(fragment_interactions(structure("my dimer.xyz"),target=2))'
- say: "Take atoms 1, 2 and 3 of \"my dimer.xyz\" as the target fragment and list its interactions with the others."
  study: 'report(fragment_interactions(structure("my dimer.xyz"),atoms=(1,2,3)))'
- say: "Stack ammonia 3.4 Å above benzene and give the fragment interactions as seen from fragment 2."
  study: 'report(fragment_interactions(dimer("benzene",distance=3.4,other="ammonia"),target=2))'
- say: "Optimise \"my dimer.xyz\" and then show who molecule 1 interacts with."
  study: 'report(fragment_interactions(relax(structure("my dimer.xyz")),target=1))'
- say: "Are two ethylenes 3 Å apart still clean separate fragments? Purities."
  study: 'report(fragment_purity(dimer("ethylene",distance=3.0)))'
- say: "Mayer bond order between two waters placed 2.8 Å apart"
  study: 'report(bond_orders(dimer("water",distance=2.8)))'
- say: "Net charge on each water in \"my dimer.xyz\""
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "Atom-by-atom bond orders in acetic acid"
  study: 'report(bond_orders("acetic acid",by="atom"))'
- say: "My target molecule is aniline; I only need its dipole."
  study: 'report(dipole("aniline"))'
- say: "Purity and charge of every fragment in \"my dimer.xyz\""
  study: 'report(fragment_analysis(structure("my dimer.xyz")))'
- say: "Ionise \"my dimer.xyz\" to +1 and write a spin density cube so I can see where the hole goes."
  study: ['report(density_cube(structure("my dimer.xyz",charge=1),spin_density=True))', 'report(density_cube(set_state(structure("my dimer.xyz"),charge=1),spin_density=True))']
- say: "Add H+ to water, make all the hydrogens deuterium, and get the frequencies."
  study: 'report(frequencies(set_isotope(protonate("water"),"D",every=True)))'
- say: "Turn methanol's O into S, then take the proton off the sulfur and optimise."
  study: 'report(relax(deprotonate(substitute("methanol","S",element="O"))))'
- say: "Proton affinity of ammonia with a chlorine standing in for one hydrogen"
  study: 'report(proton_affinity(substitute("ammonia","Cl",element="H")))'
- say: "Take an H atom off methane, deuterate the remaining three, ZPE."
  study: 'report(zero_point_energy(set_isotope(remove_atom("methane",element="H"),"D",every=True)))'
- say: "H2 less one electron, energies at 1.0, 1.5 and 2.0 Å"
  study: ['report(energy(set_distance(molecule("H2",charge=1),[1.0,1.5,2.0])))', 'report(energy(set_state(set_distance("H2",[1.0,1.5,2.0]),charge=1)))']
- say: "Optimise ethylene, then stack two of them 3.8 Å apart and give the binding."
  study: 'report(binding_energy(dimer(relax("ethylene"),distance=3.8)))'
- say: "Relax water first, then crank the angle to 130° and get the energy."
  study: 'report(energy(set_angle(relax("water"),130)))'
- say: "One Ge in the silicon cell, everything expanded by 1%, band gap"
  study: ['report(band_gap(strained(substitute(crystal("Si"),"Ge"),strain=1)))', 'report(band_gap(substitute(strained(crystal("Si"),strain=1),"Ge")))']
- say: "Change an H of benzene to F and optimise with the ring carbons held."
  study: 'report(relax(fix_atoms(substitute("benzene","F",element="H"),element="C")))'
- say: "How much energy to detach an electron from phenol's conjugate base, adiabatically?"
  study: 'report(ionisation_energy(deprotonate("phenol"),relax=True))'
- say: "Pull the OH proton off ethanol and give the solvation energy in water of the ion."
  study: ['method(solvent="water"); report(solvation_energy(deprotonate("ethanol")))', 'report(solvation_energy(deprotonate("ethanol")))']
- say: "Rotation barrier of ethane after one hydrogen has become a fluorine"
  study: 'report(rotation_barrier(substitute("ethane","F",element="H")))'
- say: "Vertical ionisation energy of N2 with the bond pulled to 1.25 Å"
  study: 'report(ionisation_energy(set_distance("N2",1.25)))'
- say: "Give ammonia a proton and shake it at 300 K for 200 steps of MD."
  study: 'report(molecular_dynamics(protonate("ammonia"),temperature=300,steps=200))'
- say: "Which residues interact most with my ligand?"
- say: "Interactions of fragment 5 in \"my dimer.xyz\" with the rest"
- say: "Add a proton to ammonia, keeping the total charge at zero and the spin a singlet."
