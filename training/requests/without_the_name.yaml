# Model-written and model-labelled. A request with no study should be asked about.
- say: "How well does CO stick on top of an atom of a 2x2x3 Cu(100) slab?"
  study: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0),(2,2,3)),"CO",site="top"))'
- say: "How fast does sound travel through liquid methanol?"
- say: "Atom by atom, are the links in acrylonitrile single, double or triple according to the density?"
  study: 'report(bond_orders(molecule("acrylonitrile"),by="atom"))'
- say: "How many electrons does pyrrole have altogether?"
  study: 'report(measure(molecule("pyrrole"),measures="electron_count"))'
- say: "List all the one-electron levels of carbon monoxide."
  study: 'report(orbital_energies(molecule("CO")))'
- say: "How much energy does ammonia need to flip inside out like an umbrella?"
  study: 'report(inversion_barrier(molecule("ammonia")))'
- say: "Swap one hydrogen of benzene for fluorine and tell me how polar it becomes."
  study: ['report(dipole(substitute(molecule("benzene"),"F",element="H")))', 'report(dipole(relax(substitute(molecule("benzene"),"F",element="H"))))']
- say: "What does the absorption of N2O look like in the infrared, and how much vibrational energy can it never lose?"
  study: 'report(ir_spectrum(molecule("N2O"))); report(zero_point_energy(molecule("N2O")))'
- say: "How deep is the well holding the carbon to the chlorine in chloromethane, without zero-point effects?"
  study: 'report(bond_dissociation_energy(molecule("chloromethane"),elements="C-Cl"))'
- say: "How strong is a C-H bond in methane, the way the handbook tables would quote it?"
  study: 'report(bond_dissociation_enthalpy(molecule("methane"),elements="C-H"))'
- say: "Do two methanes 4 Å apart attract at all once D3 is on?"
  study: ['method(dispersion="d3"); report(binding_energy(dimer(molecule("methane"),distance=4)))', 'method(dispersion="d3"); report(binding_energy(molecule("methane dimer"), distance=4))']
- say: "After phenol gives up its proton, how high is the top occupied level?"
  study: ['report(homo(deprotonate(molecule("phenol"))))', 'report(homo(relax(deprotonate(molecule("phenol")))))']
- say: "Among grids of 0.5, 0.45, 0.4 and 0.35 bohr, how fine must I go before the energy of CO stops moving by 1 mHa?"
  study: 'report(converge(energy(molecule("CO"),hgrid=[0.5,0.45,0.4,0.35]),tolerance="1 mHa"))'
- say: "Which vibrations of CO2 actually absorb infrared light, and how strongly?"
  study: ['report(ir_intensities(molecule("CO2")))', 'report(ir_spectrum(molecule("CO2")))']
- say: "Does ozone want to turn into ordinary oxygen at room temperature?"
  study: 'report(reaction_gibbs_energy(["ozone"],["O2"]))'
- say: "How easily does a field distort the electron cloud of argon?"
  study: 'report(polarizability(molecule("Ar")))'
- say: "What does it cost to pull one electron off H2S before the nuclei have time to react?"
  study: 'report(ionisation_energy(molecule("H2S")))'
- say: "How many of the electrons in SF6 are in the valence shell?"
  study: 'report(measure(molecule("SF6"),measures="valence_electron_count"))'
- say: "Hang one more H atom on the oxygen of formaldehyde and let it find its shape."
  study: 'report(relax(add_atom(molecule("formaldehyde"),"H",element="O")))'
- say: "Show me where the electrons sit in furan, as something I can load into VMD."
  study: 'report(density_cube(molecule("furan")))'
- say: "Pluck a hydrogen atom off silane and show me the shape of what remains."
  study: 'report(relax(remove_atom(molecule("silane"),element="H")))'
- say: "Is anything still pushing on the atoms in water.xyz?"
  study: 'report(forces(structure("water.xyz")))'
- say: "Where do the highest filled and lowest empty levels of pyrazine sit?"
  study: 'report(homo(molecule("pyrazine"))); report(lumo(molecule("pyrazine")))'
- say: "For hydrazine, what does breaking N-N cost without zero-point energy, and what does twisting about it cost?"
  study: 'report(bond_dissociation_energy(molecule("hydrazine"),elements="N-N")); report(rotation_barrier(molecule("hydrazine"),elements="N-N"))'
- say: "Pull the atoms of F2 to 1.3, 1.4, 1.5 and 1.6 Å and track the energy."
  study: 'report(energy(set_distance(molecule("F2"),[1.3,1.4,1.5,1.6])))'
- say: "I want pictures of both the top filled orbital and the first empty one of ketene."
  study: ['report(orbital_cube(molecule("ketene"),orbital="HOMO")); report(orbital_cube(molecule("ketene"),orbital="LUMO"))', 'report(orbital_cube(molecule("ketene"),orbital=["HOMO", "LUMO"]))']
- say: "What's the penalty for leaving one site empty in a 2x2x2 block of aluminium cells?"
  study: 'report(vacancy_energy(supercell(crystal("Al"),(2,2,2))))'
- say: "Does steam turn CO into CO2 and hydrogen of its own accord at 700 K?"
  study: 'report(reaction_gibbs_energy(["CO", "water"],["CO2", "H2"],temperature=700))'
- say: "Put a number on the molar disorder of nitrogen gas at 400 K."
  study: 'report(entropy(molecule("N2"),temperature=400))'
- say: "Where does the unpaired electron live in NO2? I'd like a volumetric file."
  study: 'report(density_cube(molecule("NO2"),spin_density=True))'
- say: "How long are the bonds in the iron hexaaqua complex?"
- say: "In wavenumbers, how big is the hump between the two pyramids of hydronium?"
  study: 'report(inversion_barrier(molecule("hydronium")), unit="cm-1")'
- say: "How much order is imposed when nitrogen and hydrogen become ammonia at 700 K?"
  study: 'report(reaction_entropy(["N2", "H2"],["ammonia"],temperature=700))'
- say: "When methane burns to CO2 and water, how much heat comes out and how does the disorder change?"
  study: 'report(reaction_enthalpy(["methane", "O2"],["CO2", "water"])); report(reaction_entropy(["methane", "O2"],["CO2", "water"]))'
- say: "What heat goes with hydrogen peroxide decomposing to water and oxygen, all as gases?"
  study: 'report(reaction_enthalpy(["H2O2"],["water", "O2"]))'
- say: "Which of these is the most polar?"
- say: "Is cyclopropane uphill from propene, and by how much in bare electronic energy?"
  study: ['report(reaction_energy(["propene"],["cyclopropane"]))', 'report(reaction_energy(["propene"],["cyclopropane"], relax=True))', 'report(energy(molecule("cyclopropane"))-energy(molecule("propene")))', 'report(reaction_energy(["propene"], ["cyclopropane"], relax=True))']
- say: "Tidy up the coordinates in water.xyz until nothing pulls on them."
  study: 'report(relax(structure("water.xyz")))'
- say: "How far apart are the frontier levels in my compound?"
- say: "How much energy does it take to pull an electron from water, using coupled cluster?"
- say: "How much does caffeine gain by dissolving in chloroform?"
- say: "Where do the vibrations of ammonia land if every hydrogen is the heavy kind, mass two?"
  study: 'report(frequencies(set_isotope(molecule("ammonia"),"D",every=True)))'
- say: "What's H minus TS for methane gas at 500 K and 10 bar?"
  study: 'report(gibbs_energy(molecule("methane"),temperature=500,pressure=10))'
- say: "For phosphine, how polar is it and how much does it take to knock out an electron?"
  study: 'report(dipole(molecule("phosphine"))); report(ionisation_energy(molecule("phosphine")))'
- say: "Show me the charge on each atom of methanol, and a 3D file of its electron cloud."
  study: 'report(atomic_charges(molecule("methanol"))); report(density_cube(molecule("methanol")))'
- say: "How much happier is acetamide in water than in vacuum?"
  study: ['method(solvent="water"); report(solvation_energy(molecule("acetamide")))', 'method(solvent="water"); report(solvation_energy(molecule("acetamide"), relax=True))']
- say: "How do the lattice vibrations of silicon disperse between Gamma and X?"
- say: "What colour would azulene look in solution?"
- say: "Pick the two most easily deformed electron clouds out of N2, CO2, CS2 and methane."
  study: 'report(best(polarizability(molecule(["N2", "CO2", "CS2", "methane"])),count=2,descending=True))'
- say: "Can each molecule in \"my dimer.xyz\" be treated as keeping its electrons to itself?"
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz")))']
- say: "How bent is ozone?"
  study: 'report(relax(molecule("ozone")))'
- say: "How polar is acetone, and how much does water stabilise it relative to vacuum?"
  study: ['report(dipole(molecule("acetone"))); report(solvation_energy(molecule("acetone"),solvent="water"))', 'method(solvent="water"); report(dipole(molecule("acetone"))); report(solvation_energy(molecule("acetone")))']
- say: "Does urea gain much from being dunked in ethanol?"
  study: ['method(solvent="ethanol"); report(solvation_energy(molecule("urea")))', 'method(solvent="ethanol"); report(solvation_energy(molecule("urea"), relax=True))']
- say: "Ethanol loses water to become ethylene. How much heat must I supply?"
  study: 'report(reaction_enthalpy(["ethanol"],["ethylene", "water"]))'
- say: "How much heat comes off when propane reacts?"
- say: "By how much is formaldehyde more polar than water?"
  study: 'report(dipole(molecule("formaldehyde"))-dipole(molecule("water")))'
- say: "Squash the copper cell by 1, 2 and 3 percent and tell me the energies."
  study: 'report(energy(strained(crystal("Cu"),[-1,-2,-3])))'
- say: "Which is the more stable way to put together C2H4O, acetaldehyde or oxirane?"
  study: ['report(lowest(energy(molecule(["acetaldehyde", "oxirane"]))))', 'report(lowest(energy(relax(molecule(["acetaldehyde", "oxirane"])))))', 'report(ranked(energy(molecule(["acetaldehyde", "oxirane"]))))', 'report(ranked(energy(relax(molecule(["acetaldehyde", "oxirane"])))))']
- say: "Surrounded by water, how polar does formamide become?"
  study: ['method(solvent="water"); report(dipole(molecule("formamide")))', 'method(solvent="water"); report(dipole(relax(molecule("formamide"))))']
- say: "Draw how the electron energies of germanium vary across the Brillouin zone."
  study: 'report(band_structure(crystal("Ge")))'
- say: "Which modes of benzene would scatter my 532 nm laser inelastically, and how brightly?"
- say: "Is the smallest jump across the gap of GaP straight up or sideways in k?"
  study: 'report(band_gap(crystal("GaP")))'
- say: "How far above the triplet is singlet methylene?"
  study: ['report(spin_gap(molecule("CH2"),multiplicities=(3,1)))', 'report(spin_gap(molecule("CH2"),multiplicities=(3,1), relax=True))', 'report(spin_gap(molecule("CH2")))', 'report(spin_gap(molecule("CH2"), relax=True))']
- say: "How does the energy of H2S respond as I open it to 85, 95 and 105 degrees?"
  study: 'report(energy(set_angle(molecule("H2S"),[85,95,105])))'
- say: "How widely spaced does LDA think the atoms in silver are? The cube edge will do."
  study: 'method(functional="LDA"); report(lattice_constant(crystal("Ag")))'
- say: "Would a hydroxyl radical hang on to a spare electron, and how tightly?"
  study: ['report(electron_affinity(molecule("OH")))', 'report(electron_affinity(molecule("OH"), relax=True))']
- say: "According to BLYP, how uneven is the charge in hydrogen cyanide?"
  study: ['method(functional="BLYP"); report(dipole(molecule("HCN")))', 'method(functional="BLYP"); report(dipole(relax(molecule("HCN"))))']
- say: "Trace how the energy of MgO goes with volume and fit the curve."
  study: 'report(equation_of_state(crystal("MgO")))'
- say: "How deep does the highest filled level of thiophene lie?"
  study: 'report(homo(molecule("thiophene")))'
- say: "Let the box of magnesium metal find its own dimensions along with the atoms."
  study: 'report(relax_cell(crystal("Mg")))'
- say: "Heat up ammonia to 800 K and follow the atoms for 500 steps."
  study: 'report(molecular_dynamics(molecule("ammonia"),temperature=800,steps=500))'
- say: "Does a hydrogen atom want to sit in the hollow of Al(100), 2x2 and three layers thick? By how much?"
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0),(2,2,3)),"H",site="hollow"))'
- say: "Treat O2 as a doublet with no charge and tell me how long the bond gets."
- say: "Show me how GaAs's levels disperse with k and how many states there are at each energy."
  study: 'report(band_structure(crystal("GaAs"))); report(density_of_states(crystal("GaAs")))'
- say: "What's the total energy of a 2x1x1 copper cell with one atom missing?"
  study: 'report(energy(vacancy(supercell(crystal("Cu"),(2,1,1)))))'
- say: "Is BF3 flat or puckered?"
  study: 'report(relax(molecule("BF3")))'
- say: "Who wins the fight for a proton in vacuum: ammonia, phosphine or water?"
  study: ['report(highest(proton_affinity(molecule(["ammonia", "phosphine", "water"]))))', 'report(ranked(proton_affinity(molecule(["ammonia", "phosphine", "water"])),descending=True))']
- say: "Where would the protons of ethanol show up on our 400 MHz magnet?"
- say: "How much leftover ground-state vibration does fully deuterated methane carry?"
  study: 'report(zero_point_energy(set_isotope(molecule("methane"),"D",every=True)))'
- say: "Is the flat form of phosphine far uphill from the pyramid?"
  study: 'report(inversion_barrier(molecule("phosphine")))'
- say: "Hydrogen and chlorine combine into HCl: does the flask get warm, and by how many kJ/mol?"
  study: 'report(reaction_enthalpy(["H2", "Cl2"],["HCl"]), unit="kJ/mol")'
- say: "If NaCl had a cube edge of 5.5 Å, how wide would its gap be?"
  study: ['report(band_gap(set_lattice_constant(crystal("NaCl"),5.5)))', 'report(band_gap(crystal("NaCl",lattice_constant=5.5)))']
- say: "How polar is ozone, and how squishy is its electron cloud?"
  study: 'report(dipole(molecule("ozone"))); report(polarizability(molecule("ozone")))'
- say: "Sort Si, diamond and SiC by how wide their forbidden band is, widest first."
  study: 'report(ranked(band_gap(crystal(["Si", "diamond", "SiC"])),descending=True))'
- say: "Tell me the total energy of water.xyz and how hard each atom is being pushed."
  study: ['report(energy(structure("water.xyz"))); report(forces(structure("water.xyz")))', 'report(single_point(structure("water.xyz"),properties=("energy","forces")))']
- say: "Does any charge leak from one molecule to the other in \"my dimer.xyz\"?"
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "Which ways can butane fold, and how populated is each at room temperature?"
  study: 'report(conformer_ranking(molecule("butane")))'
- say: "How much heat would I need to boil it all off from a beaker of liquid acetone?"
- say: "What share of ethylene glycol molecules is in each rotamer at 350 K?"
  study: 'report(conformer_ranking(molecule("ethylene glycol"),temperature=350))'
- say: "What's the price of snapping the O-O link in hydrogen peroxide?"
  study: ['report(bond_dissociation_energy(molecule("H2O2"),elements="O-O"))', 'report(bond_dissociation_enthalpy(molecule("H2O2"),elements="O-O"))']
- say: "How freely does the OH swing round the C-O bond of methanol? Give me the hurdle in kJ/mol."
  study: 'report(rotation_barrier(molecule("methanol"),elements="C-O"), unit="kJ/mol")'
- say: "Hold the carbon still in methanol and let everything else find its place."
  study: 'report(relax(fix_atoms(molecule("methanol"),element="C")))'
- say: "How big a hurdle separates vinyl alcohol from acetaldehyde, going that way?"
  study: 'report(neb(molecule("vinyl alcohol"),molecule("acetaldehyde")))'
- say: "What shape does water adopt once it has lost an electron?"
  study: ['report(relax(molecule("water",charge=1)))', 'report(relax(set_state(molecule("water"),charge=1)))']
- say: "Of HF, HCl and HBr, which is the most polar?"
  study: ['report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))', 'report(ranked(dipole(molecule(["HF", "HCl", "HBr"])),descending=True))']
- say: "Walk me down the energy ladder from CO to formaldehyde to methanol, with H2 making up the difference."
  study: ['report(energy_profile(["CO", "formaldehyde", "methanol"],references=["H2"]))', 'report(energy_profile(["CO", "formaldehyde", "methanol"],references=["H2"], relax=True))']
- say: "Does S2 prefer its spins paired or parallel, and by how much?"
  study: ['report(spin_gap(molecule("S2")))', 'report(spin_gap(molecule("S2"), relax=True))', 'report(spin_gap(molecule("S2"),multiplicities=(1,3)))', 'report(spin_gap(molecule("S2"),multiplicities=(3,1)))']
- say: "For silicon I need the size of the cube it prefers and the width of its forbidden zone."
  study: ['report(lattice_constant(crystal("Si"))); report(band_gap(crystal("Si")))', 'fit = equation_of_state(crystal("Si")); report(fit); report(band_gap(set_lattice_constant(crystal("Si"), fit)))']
- say: "Is my ethylene geometry a true minimum once optimised, or does some mode come out imaginary?"
  study: ['report(frequencies(molecule("ethylene")))', 'report(frequencies(relax(molecule("ethylene"))))']
- say: "How tightly does a chlorine atom hold its own outermost electron, and how much does it want another?"
  study: 'report(ionisation_energy(molecule("Cl"))); report(electron_affinity(molecule("Cl")))'
- say: "How much does it take to remove an electron from ammonia if the cation is allowed to flatten afterwards?"
  study: 'report(ionisation_energy(molecule("ammonia"),relax=True))'
- say: "Is gaseous NO stable against falling back into its elements, in free-energy terms?"
  study: 'report(formation_gibbs_energy(molecule("NO")))'
- say: "Cut ethane through the middle C-C and give me the energy of each piece."
  study: 'report(energy(break_bond(molecule("ethane"),elements="C-C")))'
- say: "Making SO2 from its elements: what's the heat of it, and what's the free energy?"
  study: 'report(formation_enthalpy(molecule("SO2"))); report(formation_gibbs_energy(molecule("SO2")))'
- say: "Stretch silicon by 2% in all directions: how wide is the forbidden gap then?"
  study: 'report(band_gap(strained(crystal("Si"),2)))'
- say: "How many atoms are there in data/slab.xyz?"
  study: 'report(measure(structure("data/slab.xyz"),measures="atom_count"))'
- say: "How costly is it to swap one atom of the silicon cell for germanium?"
  study: 'report(substitution_energy(crystal("Si"),"Ge"))'
- say: "Put a proton on the oxygen of acetone and see how the charge spreads over the atoms."
  study: ['report(atomic_charges(protonate(molecule("acetone"),element="O")))', 'report(atomic_charges(relax(protonate(molecule("acetone"),element="O"))))']
- say: "Does LiF conduct, or is there a forbidden range of energies, and how wide?"
  study: 'report(band_gap(crystal("LiF")))'
- say: "Give me the total heat content, electronic part included, of HCl gas at 350 K."
  study: 'report(enthalpy(molecule("HCl"),temperature=350))'
- say: "Stretch the germanium crystal a bit and tell me what happens to the gap."
- say: "Would magnesium be welcome on one site of a 2x2x2 aluminium supercell? Give me the energy."
  study: 'report(substitution_energy(supercell(crystal("Al"),(2,2,2)),"Mg"))'
- say: "With PBE0, what does losing an electron cost ethylene?"
  study: 'method(functional="PBE0"); report(ionisation_energy(molecule("ethylene")))'
- say: "What would an FTIR of acetonitrile vapour look like?"
  study: 'report(ir_spectrum(molecule("acetonitrile")))'
- say: "Will ethylene take up hydrogen spontaneously to give ethane at 600 K?"
  study: 'report(reaction_gibbs_energy(["ethylene", "H2"],["ethane"],temperature=600))'
- say: "Make me a 3D map of what a positive test charge would feel around pyridine."
  study: 'report(potential_cube(molecule("pyridine")))'
- say: "How eager is methylamine to grab a proton in the gas phase?"
  study: 'report(proton_affinity(molecule("methylamine")))'
- say: "How far apart are the last filled and first unfilled orbitals in butadiene?"
  study: 'report(gap(molecule("butadiene")))'
- say: "How much does methanol like a proton, and how unwilling is it to lose one, both in the gas?"
  study: 'report(proton_affinity(molecule("methanol"))); report(gas_phase_acidity(molecule("methanol")))'
- say: "Would a stream of carbonyl sulfide be deflected by a charged rod? How big is the charge separation?"
  study: ['report(dipole(molecule("OCS")))', 'report(dipole(relax(molecule("OCS"))))']
- say: "What box does silicon shrink into under 5 GPa?"
  study: 'report(relax_cell(crystal("Si"),external_pressure=5))'
- say: "Twist hydrogen peroxide to 0, 60, 120 and 180 degrees and give me the energy at each."
  study: 'report(energy(set_dihedral(molecule("H2O2"),[0,60,120,180])))'
- say: "How wide does B3LYP make the forbidden band of crystalline MgO?"
- say: "How stiff is the hill a methyl group climbs when it spins in ethane?"
  study: 'report(rotation_barrier(molecule("ethane")))'
- say: "Which of benzene, furan, pyrrole and ethylene give up an electron for less than 9 eV?"
  study: 'report(within(ionisation_energy(molecule(["benzene", "furan", "pyrrole", "ethylene"])),below="9 eV"))'
- say: "Turn the oxygen of furan into sulfur and let the ring readjust."
  study: 'report(relax(substitute(molecule("furan"),"S",element="O")))'
- say: "How much heat is given off when ammonia is made from its elements in their standard states?"
  study: 'report(formation_enthalpy(molecule("ammonia")))'
- say: "At 3000 K, what is the free-energy cost of H2 falling apart into atoms?"
  study: ['report(atomization_gibbs_energy(molecule("H2"),temperature=3000))', 'report(reaction_gibbs_energy(["H2"],["H"],temperature=3000))']
- say: "How much heat does it take to warm a mole of CO2 gas by one kelvin at constant pressure?"
  study: 'report(heat_capacity(molecule("CO2")))'
- say: "I'd like to know what shape SO2 settles into."
  study: 'report(relax(molecule("SO2")))'
- say: "Give me the shape hydrogen peroxide prefers, and the wavenumbers it wobbles at."
  study: ['report(relax(molecule("H2O2"))); report(frequencies(molecule("H2O2")))', 'report(relax(molecule("H2O2"))); report(frequencies(relax(molecule("H2O2"))))']
- say: "If the carbon in CO is the mass-13 kind, where does the stretch move to?"
  study: 'report(frequencies(set_isotope(molecule("CO"),"13C")))'
- say: "How long does naphthalene keep glowing once the lamp is switched off?"
- say: "Find the comfiest fold of propanol and tell me how polar that one is."
  study: 'report(dipole(lowest(energy(relax(conformers(molecule("propanol")))))))'
- say: "Fit the stiffness of aluminium from energies at cube edges 3.9, 4.0, 4.1 and 4.2 Å."
  study: ['report(birch_murnaghan(energy(crystal("Al",a=[3.9,4.0,4.1,4.2]))))', 'report(equation_of_state(crystal("Al"),lattice_constants=[3.9,4.0,4.1,4.2]))']
- say: "When N2O4 splits into two NO2, how much disorder is gained?"
  study: 'report(reaction_entropy(["N2O4"],["NO2"]))'
- say: "How well does oxygen stick to the surface?"
- say: "At which wavenumbers does HCN vibrate?"
  study: 'report(frequencies(molecule("HCN")))'
- say: "How large a dipole does a unit field induce in benzene?"
  study: 'report(polarizability(molecule("benzene")))'
- say: "Let methanol jiggle at 350 K for 200 fs."
  study: 'report(molecular_dynamics(molecule("methanol"),temperature=350,duration=200))'
- say: "For propane gas I'd like its molar disorder and how much heat it soaks up per degree."
  study: 'report(entropy(molecule("propane"))); report(heat_capacity(molecule("propane")))'
- say: "How hard is it to squeeze diamond?"
  study: ['report(equation_of_state(crystal("diamond")))', 'report(pick(equation_of_state(crystal("diamond")),"bulk modulus"))']
- say: "Line up neon, argon and helium from easiest to hardest to strip of an electron."
  study: 'report(ranked(ionisation_energy(molecule(["Ne", "Ar", "He"]))))'
- say: "How much vibrational energy is left in formaldehyde even at absolute zero?"
  study: 'report(zero_point_energy(molecule("formaldehyde")))'
- say: "Does CO2 stay straight when it picks up an electron?"
  study: ['report(relax(molecule("CO2",charge=-1)))', 'report(relax(set_state(molecule("CO2"),charge=-1)))']
- say: "Let me see what the outermost filled orbital of aniline looks like."
  study: 'report(orbital_cube(molecule("aniline")))'
- say: "Take the acidic proton off acetic acid and let the rest settle."
  study: 'report(relax(deprotonate(molecule("acetic acid"))))'
- say: "Electronic energies only, how far downhill is three acetylenes closing up into benzene?"
  study: ['report(reaction_energy(["acetylene"],["benzene"]))', 'report(reaction_energy(["acetylene"],["benzene"], relax=True))']
- say: "Where is the balance point of the masses in water.xyz?"
  study: 'report(measure(structure("water.xyz"),measures="centre_of_mass"))'
- say: "How firmly is the water held on the oxide in data/slab.xyz?"
  study: 'report(binding_energy(structure("data/slab.xyz")))'
- say: "What photon energy is just enough to eject an electron from a sodium atom?"
  study: 'report(ionisation_energy(molecule("Na")))'
- say: "I want to know how much N2 resists being torn into atoms and what note its bond rings at."
  study: ['report(atomization_energy(molecule("N2"))); report(frequencies(molecule("N2")))', 'report(atomization_energy(molecule("N2"), relax=True)); report(frequencies(molecule("N2")))']
- say: "Tell me how big the repeating cube of aluminium wants to be."
  study: 'report(lattice_constant(crystal("Al")))'
- say: "Keep only those of ammonia, CO, formaldehyde and methane that are more polar than 1 debye."
  study: 'report(within(dipole(molecule(["ammonia", "CO", "formaldehyde", "methane"])),above="1 Debye"))'
- say: "How far off the measured 24.587 eV are we for taking an electron from helium?"
  study: 'report(ionisation_energy(molecule("He"))-quantity(24.587,"eV"))'
- say: "How polar is the thing with SMILES CC(=O)CF?"
  study: 'report(dipole(smiles("CC(=O)CF")))'
- say: "Which gives up its proton most readily in the gas: HF, HCl or H2S?"
  study: ['report(lowest(gas_phase_acidity(molecule(["HF", "HCl", "H2S"]))))', 'report(ranked(gas_phase_acidity(molecule(["HF", "HCl", "H2S"]))))']
- say: "What would it take to rip methane completely into separate atoms?"
  study: ['report(atomization_energy(molecule("methane")))', 'report(atomization_energy(molecule("methane"), relax=True))']
- say: "How lopsided is the charge in chloromethane?"
  study: ['report(dipole(molecule("chloromethane")))', 'report(dipole(relax(molecule("chloromethane"))))']
- say: "How reluctantly does an isolated formic acid molecule let go of its proton?"
  study: 'report(gas_phase_acidity(molecule("formic acid")))'
- say: "Plot how many states copper metal has at each energy."
  study: 'report(density_of_states(crystal("Cu")))'
- say: "How high is the pass HCN has to cross to turn into HNC?"
  study: 'report(neb(molecule("HCN"),molecule("HNC")))'
- say: "From energies at 0.85, 0.90, 0.95, 1.00 and 1.05 Å, where is the bottom of the HF curve?"
  study: 'report(equilibrium_distance(energy(set_distance(molecule("HF"),[0.85,0.90,0.95,1.00,1.05]))))'
- say: "How strongly do the two waters in \"my dimer.xyz\" hold on to each other?"
  study: 'report(binding_energy(structure("my dimer.xyz")))'
- say: "How much is released when a fluorine atom becomes fluoride?"
  study: 'report(electron_affinity(molecule("F")))'
- say: "How much heat must go in to turn a mole of water vapour into free atoms at 298 K?"
  study: 'report(atomization_enthalpy(molecule("water"),temperature=298))'
- say: "Stick an extra proton on water and tell me what shape it takes."
  study: 'report(relax(protonate(molecule("water"))))'
- say: "How far apart do the two nuclei sit in lithium hydride?"
  study: 'report(relax(molecule("LiH")))'
- say: "Which neighbour does the first molecule in \"my dimer.xyz\" feel, and how strongly, fragment by fragment?"
  study: ['report(fragment_interactions(structure("my dimer.xyz"),target=1))', 'report(fragment_interactions(structure("my dimer.xyz")))']
- say: "Which atoms of formamide are electron-rich and which are poor? A number per atom please."
  study: 'report(atomic_charges(molecule("formamide")))'
- say: "Replace one of the atoms in benzene with something else and see how polar it gets."
- say: "Cracking methanol into CO and hydrogen: is that favourable at 550 K and 20 bar?"
  study: 'report(reaction_gibbs_energy(["methanol"],["CO", "H2"],temperature=550,pressure=20))'
- say: "Where's the first empty level of acrolein?"
  study: 'report(lumo(molecule("acrolein")))'
- say: "Give me the three deepest-lying top orbitals among water, HF, N2, ammonia and methane."
  study: 'report(best(homo(molecule(["water", "HF", "N2", "ammonia", "methane"])),count=3))'
- say: "How much heat do I get from burning a mole of ethane to CO2 and steam?"
  study: 'report(reaction_enthalpy(["ethane", "O2"],["CO2", "water"]))'
- say: "Lay one benzene on another 3.8 Å apart; how much do they attract?"
  study: 'report(binding_energy(dimer(molecule("benzene"),distance=3.8)))'
- say: "How much steadier does an ammonium ion get on going from vacuum into water?"
  study: ['method(solvent="water"); report(solvation_energy(molecule("ammonium")))', 'method(solvent="water"); report(solvation_energy(molecule("ammonium"), relax=True))']
- say: "Bromine and hydrogen vapours meet and make HBr; is that energetically warm or cold, in enthalpy?"
  study: 'report(reaction_enthalpy(["Br2", "H2"],["HBr"]))'
- say: "How much does a potassium atom mind parting with its 4s electron?"
  study: 'report(ionisation_energy(molecule("K")))'
- say: "What sort of pull does each nucleus feel if I hold N2 at 1.3 Å?"
  study: 'report(forces(set_distance(molecule("N2"),1.3)))'
- say: "Does the nitrogen in cyanamide sit in the plane of its neighbours or above it?"
  study: 'report(relax(molecule("cyanamide")))'
- say: "Can two methanols spontaneously condense to dimethyl ether and water at 500 K?"
  study: 'report(reaction_gibbs_energy(["methanol"],["dimethyl ether", "water"],temperature=500))'
- say: "Is there any window of energy with no states in cubic boron nitride?"
  study: 'report(band_gap(crystal("BN")))'
- say: "What does the zigzag of bands look like once aluminium is expanded 3 percent?"
  study: 'report(band_structure(strained(crystal("Al"),3)))'
- say: "How many times per second does an OH radical manage to react with methane in the air?"
- say: "What do I pay per unit area to open a (100) face on MgO? Model it as 1x1x4."
  study: ['report(surface_energy(surface(crystal("MgO"),(1,0,0),(1,1,4))))', 'report(surface_energy(crystal("MgO"),miller=(1,0,0),size=(1,1,4)))', 'report(surface_energy(crystal("MgO"),(1,0,0),(1,1,4)))']
- say: "How much energy frees a 1s electron from the carbon in methane, as XPS would see it?"
- say: "Say how pliable methane's electrons are and what it costs to lose one of them."
  study: 'report(polarizability(molecule("methane"))); report(ionisation_energy(molecule("methane")))'
- say: "Give CO an extra proton on its carbon end, then tell me how it vibrates."
  study: 'report(frequencies(protonate(molecule("CO"),element="C")))'
- say: "I need the spacing at which platinum atoms are most comfortable, as a cube edge."
  study: 'report(lattice_constant(crystal("Pt")))'
- say: "With 1x1x4 (100) slabs of Al, Cu and Ag, which clings to its electrons hardest?"
  study: 'report(highest(work_function(surface(crystal(["Al", "Cu", "Ag"]),(1,0,0),(1,1,4)))))'
- say: "Leave me just those among Si, Ge, diamond and MgO that forbid more than 2 eV."
  study: 'report(within(band_gap(crystal(["Si", "Ge", "diamond", "MgO"])),above="2 eV"))'
- say: "On chlorine monofluoride, tell me which atom is negative by how much, and how springy the bond is in cm-1."
  study: 'report(atomic_charges(molecule("ClF"))); report(frequencies(molecule("ClF")))'
- say: "Which has the greater molar disorder, butane or isobutane?"
  study: ['report(highest(entropy(molecule(["butane", "isobutane"]))))', 'report(entropy(molecule(["butane", "isobutane"])))', 'report(ranked(entropy(molecule(["butane", "isobutane"])),descending=True))']
- say: "Does dimethyl ether's methyl spin almost freely, or is there a real bump?"
  study: 'report(rotation_barrier(molecule("dimethyl ether")))'
- say: "Pretend the sulfur in H2S were selenium and find me the new resting shape."
  study: 'report(relax(substitute(molecule("H2S"),"Se",element="S")))'
- say: "Would a microwave spectrometer see propyne? I need to know how big its charge imbalance is."
  study: ['report(dipole(molecule("propyne")))', 'report(dipole(relax(molecule("propyne"))))']
- say: "How much heat would separate the two halves of Cl2 at 500 K?"
  study: ['report(bond_dissociation_enthalpy(molecule("Cl2"),temperature=500))', 'report(atomization_enthalpy(molecule("Cl2"),temperature=500))']
- say: "How expensive is a hole where an atom should be?"
- say: "What's the floppiest motion of propane? List the modes and I'll look."
  study: 'report(frequencies(molecule("propane")))'
- say: "Seat CO on a bridge of a 2x2x2 Al(100) slab and let the whole thing settle."
  study: 'report(relax(add_adsorbate(surface(crystal("Al"),(1,0,0),(2,2,2)),"CO",site="bridge")))'
- say: "Purely electronic, what must I pay to split nitromethane at C-N into two relaxed radicals?"
  study: 'report(bond_dissociation_energy(molecule("nitromethane"),elements="C-N"))'
- say: "Whichever of ethanol and dimethyl ether is lower after relaxing, show me its vibrations."
  study: 'report(frequencies(lowest(energy(relax(molecule(["ethanol", "dimethyl ether"]))))))'
- say: "Heavy water, both hydrogens swapped: its modes and its residual energy at 0 K."
  study: 'report(frequencies(set_isotope(molecule("water"),"D",every=True))); report(zero_point_energy(set_isotope(molecule("water"),"D",every=True)))'
- say: "Spin ethane's methyl with everything else frozen; how high does the energy get above the bottom?"
  study: 'report(rotation_barrier(molecule("ethane"),relax=False))'
- say: "With no solvent to help, how uphill is acetylene splitting into H+ and its anion?"
  study: 'report(gas_phase_acidity(molecule("acetylene")))'
- say: "How far from balanced are the atoms of data/slab.xyz, in terms of the pull on each?"
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "Shrink GaAs by 1.5% all round and draw its bands."
  study: 'report(band_structure(strained(crystal("GaAs"),-1.5)))'
- say: "If I force CO2 to bend to 160 degrees, how polar does it turn?"
  study: 'report(dipole(set_angle(molecule("CO2"),160)))'
- say: "At 900 K, does equilibrium lie with SO2 and oxygen or with SO3?"
  study: 'report(reaction_gibbs_energy(["SO2", "O2"],["SO3"],temperature=900))'
- say: "What does doping silicon cost energetically?"
- say: "Pin the magnesium atoms in data/slab.xyz and let the others move downhill."
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"),element="Mg")))'
- say: "E plus zero-point plus thermal plus pV for ethane, what does that come to?"
  study: 'report(enthalpy(molecule("ethane")))'
- say: "I'm drawing an MO diagram for F2 and need the height of every rung."
  study: 'report(orbital_energies(molecule("F2")))'
- say: "Does LiH get more polar as I drag the atoms to 1.6, 2.0 and 2.4 Å?"
  study: 'report(dipole(set_distance(molecule("LiH"),[1.6,2.0,2.4])))'
- say: "Would silicon be a metal if it were packed fcc with a 3.9 Å cube?"
  study: 'report(band_gap(crystal("Si",lattice="fcc",lattice_constant=3.9)))'
- say: "How polar is each of the three best folds of pentane?"
  study: ['report(dipole(conformers(molecule("pentane"),count=3)))', 'report(dipole(relax(conformers(molecule("pentane"),count=3))))']
- say: "Snap methylamine at C-N and tell me how polar each radical is."
  study: 'report(dipole(break_bond(molecule("methylamine"),elements="C-N")))'
- say: "In HBr, how far apart are the atoms, and how separated is the charge at that length?"
  study: 'report(relax(molecule("HBr"))); report(dipole(relax(molecule("HBr"))))'
- say: "Turning one end of methylamine a full circle against the other, what's the worst energy rise?"
  study: 'report(rotation_barrier(molecule("methylamine")))'
- say: "Label both oxygens of CO2 with oxygen-18 and show me the infrared trace."
  study: 'report(ir_spectrum(set_isotope(molecule("CO2"),"18O",every=True)))'
- say: "Left alone at 300 K, would formic acid rather be CO2 and hydrogen?"
  study: 'report(reaction_gibbs_energy(["formic acid"],["CO2", "H2"],temperature=300))'
- say: "Render the lowest vacant orbital of acetone for me; I want to see the lobes a nucleophile attacks."
  study: 'report(orbital_cube(molecule("acetone"),orbital="LUMO"))'
- say: "How strongly does a lump of nickel magnetise?"
- say: "Count the atoms in toluene, and also tell me how polar it is."
  study: 'report(measure(molecule("toluene"),measures="atom_count")); report(dipole(molecule("toluene")))'
- say: "What 3D form does OCC=O take at its minimum? That's a SMILES."
  study: 'report(relax(smiles("OCC=O")))'
- say: "At what temperature does a block of aluminium melt?"
- say: "How much of a covalent bond, in Mayer's sense, joins the two halves of \"my dimer.xyz\"?"
  study: 'report(bond_orders(structure("my dimer.xyz")))'
- say: "Using a 0.35 bohr grid, see how pliable neon's electrons are."
  study: 'method(hgrid=0.35); report(polarizability(molecule("Ne")))'
- say: "Does mesitylene as a medium lower the energy of phenol at all?"
  study: ['method(solvent="mesitylene"); report(solvation_energy(molecule("phenol")))', 'method(solvent="mesitylene"); report(solvation_energy(molecule("phenol"), relax=True))']
- say: "With ketene, I'd like each atom's share of the charge as well as the height of the top filled level."
  study: 'report(atomic_charges(molecule("ketene"))); report(homo(molecule("ketene")))'
- say: "How tough is phenol's O-H against radical cleavage, as an enthalpy?"
  study: 'report(bond_dissociation_enthalpy(molecule("phenol"),elements="O-H"))'
- say: "Steam at 900 K soaks up how many joules per mole per degree?"
  study: ['report(heat_capacity(molecule("water"),temperature=900))', 'report(heat_capacity(molecule("water"),temperature=900), unit="J/mol/K")']
- say: "Map the excess of up over down electrons in the allyl radical."
  study: 'report(density_cube(molecule("allyl radical"),spin_density=True))'
- say: "The amide C-N in formamide is said to resist turning. By how many kcal/mol?"
  study: 'report(rotation_barrier(molecule("formamide"),elements="C-N"), unit="kcal/mol")'
- say: "Get me the heat and the driving force for CO plus chlorine giving phosgene."
  study: 'report(reaction_enthalpy(["CO", "Cl2"],["phosgene"])); report(reaction_gibbs_energy(["CO", "Cl2"],["phosgene"]))'
- say: "I'd like to see both the electron cloud of HF and the electrostatic landscape round it."
  study: 'report(density_cube(molecule("HF"))); report(potential_cube(molecule("HF")))'
- say: "Is it hard for H2S to shed H+ in vacuum, and how bent is the molecule?"
  study: 'report(gas_phase_acidity(molecule("H2S"))); report(relax(molecule("H2S")))'
- say: "Standard free energy to build methanol vapour from the elements?"
  study: 'report(formation_gibbs_energy(molecule("methanol")))'
- say: "After pyridine picks up H+, where does its first vacant level drop to?"
  study: ['report(lumo(protonate(molecule("pyridine"))))', 'report(lumo(relax(protonate(molecule("pyridine")))))']
- say: "Is there much room between the occupied and virtual levels of cyclopentadiene?"
  study: 'report(gap(molecule("cyclopentadiene")))'
- say: "Methanol minus its hydroxyl proton: how much does water stabilise that?"
  study: ['method(solvent="water"); report(solvation_energy(deprotonate(molecule("methanol"))))', 'method(solvent="water"); report(solvation_energy(deprotonate(molecule("methanol")), relax=True))']
- say: "From water, ammonia, methylamine and pyridine, keep those that release at least 880 kJ/mol on taking a proton."
  study: 'report(within(proton_affinity(molecule(["water", "ammonia", "methylamine", "pyridine"])),above="880 kJ/mol"))'
- say: "With an ammonia parked 3.2 Å above a water, is the pair lower than the two apart?"
  study: 'report(binding_energy(dimer(molecule("water"),distance=3.2,other="ammonia")))'
- say: "Nitromethane's positive and negative ends: how separated are they, in debye?"
  study: ['report(dipole(molecule("nitromethane")))', 'report(dipole(relax(molecule("nitromethane"))))']
- say: "Heat let out when a bare H+ lands on pyridine?"
  study: 'report(proton_affinity(molecule("pyridine")))'
- say: "Rocket question: hydrazine plus O2 giving nitrogen and steam yields how much heat?"
  study: 'report(reaction_enthalpy(["hydrazine", "O2"],["N2", "water"]))'
- say: "Is passing a hydrogen from methane to OH, leaving methyl and water, warming or cooling?"
  study: 'report(reaction_enthalpy(["methane", "OH"],["methyl radical", "water"]))'
- say: "What pH does a 0.1 molar solution of acetic acid come to?"
- say: "Get the true quasiparticle gap of silicon, the many-body way."
- say: "Going from relaxed NO to relaxed NO+ takes how many eV?"
  study: 'report(ionisation_energy(molecule("NO"),relax=True), unit="eV")'
- say: "Removal cost minus attachment gain of an electron for SO2, i.e. the difference of the two?"
  study: 'report(ionisation_energy(molecule("SO2"))-electron_affinity(molecule("SO2")))'
- say: "Once ammonia has accepted an H+, at what wavenumbers does it vibrate?"
  study: 'report(frequencies(protonate(molecule("ammonia"))))'
- say: "If HCl carries tritium instead, how quickly does it vibrate?"
  study: 'report(frequencies(set_isotope(molecule("HCl"),"T")))'
- say: "Ignoring vibrations and temperature, what's gained by adding HCl across ethylene to get chloroethane?"
  study: ['report(reaction_energy(["ethylene", "HCl"],["chloroethane"]))', 'report(reaction_energy(["ethylene", "HCl"],["chloroethane"], relax=True))']
- say: "Two things on ethanol vapour: the heat of making it from the elements, and its absolute S."
  study: 'report(formation_enthalpy(molecule("ethanol"))); report(entropy(molecule("ethanol")))'
- say: "For the cyano radical I'm curious about the gain from adding an electron and the distance between its atoms."
  study: ['report(electron_affinity(molecule("CN"))); report(relax(molecule("CN")))', 'report(electron_affinity(molecule("CN"), relax=True)); report(relax(molecule("CN")))']
- say: "Express in kcal/mol how keen dimethyl ether is on H+."
  study: 'report(proton_affinity(molecule("dimethyl ether")), unit="kcal/mol")'
- say: "All told, core included, how many electrons come with CCl4?"
  study: 'report(measure(molecule("CCl4"),measures="electron_count"))'
- say: "Flipping formaldehyde from its singlet into the lowest triplet state costs what, at fixed geometry?"
  study: ['report(spin_gap(molecule("formaldehyde"),multiplicities=(1,3)))', 'report(spin_gap(molecule("formaldehyde")))']
- say: "Is the H-P-H in phosphine really close to a right angle?"
  study: 'report(relax(molecule("phosphine")))'
- say: "Acetaldehyde's frontier separation and its polarity would both be handy."
  study: 'report(gap(molecule("acetaldehyde"))); report(dipole(molecule("acetaldehyde")))'
- say: "How much pressure per fractional volume change does SiC push back with?"
  study: ['report(equation_of_state(crystal("SiC")))', 'report(pick(equation_of_state(crystal("SiC")),"bulk modulus"))']
- say: "Is acetone more polar when it's sitting in DMSO?"
- say: "How much glue does LDA think holds O2 together, relative to two atoms?"
  study: ['method(functional="LDA"); report(atomization_energy(molecule("O2")))', 'method(functional="LDA"); report(atomization_energy(molecule("O2"), relax=True))']
- say: "Wring ethylene by 30 degrees about its double bond. What's left of the frontier separation?"
  study: 'report(gap(set_dihedral(molecule("ethylene"),30)))'
- say: "Arrange Li, Na and K crystals from smallest cube to largest."
  study: 'report(ranked(lattice_constant(crystal(["Li", "Na", "K"]))))'
- say: "Put MgO under 30 GPa and see where the cell ends up."
  study: 'report(relax_cell(crystal("MgO"),external_pressure=30))'
- say: "Diamond's resistance to compression and its band picture, please."
  study: ['report(equation_of_state(crystal("diamond"))); report(band_structure(crystal("diamond")))', 'report(pick(equation_of_state(crystal("diamond")),"bulk modulus")); report(band_structure(crystal("diamond")))']
- say: "I wonder how loosely lithium atoms hold their outer electron."
  study: 'report(ionisation_energy(molecule("Li")))'
- say: "Attach a chlorine atom to a carbon of ethylene and get me the total energy."
  study: 'report(energy(add_atom(molecule("ethylene"),"Cl",element="C")))'
- say: "Think of Cl2 as two balls on a spring. How fast does it oscillate?"
  study: 'report(frequencies(molecule("Cl2")))'
- say: "Shortlist the two that water stabilises most: methanol, acetone, methane, acetamide."
  study: 'method(solvent="water"); report(best(solvation_energy(molecule(["methanol", "acetone", "methane", "acetamide"])),count=2))'
- say: "Blow diamond up by 0, 2 and 4 percent and follow the width of the forbidden band."
  study: 'report(band_gap(strained(crystal("diamond"),[0,2,4])))'
- say: "Starting from the vibrational ground state at 0 K, how much to take HF apart into atoms?"
  study: 'report(atomization_enthalpy(molecule("HF"),temperature=0))'
- say: "Sketch absorbance versus wavenumber for formic acid vapour."
  study: 'report(ir_spectrum(molecule("formic acid")))'
- say: "Laughing gas breaking down to nitrogen and oxygen gives off how much warmth?"
  study: 'report(reaction_enthalpy(["N2O"],["N2", "O2"]))'
- say: "Where around imidazole would a cation be drawn? A volumetric map is what I'm after."
  study: 'report(potential_cube(molecule("imidazole")))'
- say: "Sample CO at 1.05, 1.10, 1.15, 1.20 and 1.25 Å and interpolate the sweet spot."
  study: 'report(equilibrium_distance(energy(set_distance(molecule("CO"),[1.05,1.10,1.15,1.20,1.25]))))'
- say: "Does a hydrogen atom gain anything by becoming hydride?"
  study: 'report(electron_affinity(molecule("H")))'
- say: "Knock an atom out of a 2x2x1 aluminium block and let the neighbours slump in."
  study: 'report(relax(vacancy(supercell(crystal("Al"),(2,2,1)))))'
- say: "Try crmult 4, 5, 6 and 7 and stop when the energy of ammonia is steady to 0.5 mHa."
  study: 'report(converge(energy(molecule("ammonia"),crmult=[4,5,6,7]),tolerance="0.5 mHa"))'
- say: "At which energies do the electronic states of MgO pile up?"
  study: 'report(density_of_states(crystal("MgO")))'
- say: "The spaghetti plot for aluminium, if you would."
  study: 'report(band_structure(crystal("Al")))'
- say: "What's the plain average position of the atoms in \"my dimer.xyz\"?"
  study: 'report(measure(structure("my dimer.xyz"),measures="centroid"))'
- say: "Is sodium metal as soft under compression as people say? Get me the number."
  study: ['report(equation_of_state(crystal("Na")))', 'report(pick(equation_of_state(crystal("Na")),"bulk modulus"))']
- say: "Is the donor water in \"my dimer.xyz\" slightly negative overall? Net figure per molecule."
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "Does the N-N distance grow when N2 is missing an electron? Give me the cation's."
  study: ['report(relax(molecule("N2",charge=1)))', 'report(relax(set_state(molecule("N2"),charge=1)))']
- say: "Lightning makes NO out of N2 and O2. How much heat does that swallow?"
  study: 'report(reaction_enthalpy(["N2", "O2"],["NO"]))'
- say: "How polar is HCl in a cc-pVTZ basis?"
- say: "Is the anion of SO2 bound, once it has had time to rearrange?"
  study: 'report(electron_affinity(molecule("SO2"),relax=True))'
- say: "Does randomness go up or down when CO burns to CO2?"
  study: 'report(reaction_entropy(["CO", "O2"],["CO2"]))'
- say: "Release all the stress in zinc metal, letting a and c go where they like."
  study: 'report(relax_cell(crystal("Zn")))'
- say: "Does 1,2-difluoroethane prefer gauche or anti, and in what proportions?"
  study: 'report(conformer_ranking(molecule("1,2-difluoroethane")))'
- say: "Out of water, HF and ammonia, just keep the ones above the cutoff."
- say: "Could you find where the atoms of hydroxylamine come to rest?"
  study: 'report(relax(molecule("hydroxylamine")))'
- say: "The third-law S of argon at half a bar, please."
  study: 'report(entropy(molecule("Ar"),pressure=0.5))'
- say: "Is calcium oxide an insulator, and how good a one in eV?"
  study: ['report(band_gap(crystal("CaO")), unit="eV")', 'report(band_gap(crystal("CaO")))']
- say: "For the more polar of H2S and water, tell me the cost of removing an electron."
  study: 'report(ionisation_energy(highest(dipole(molecule(["H2S", "water"])))))'
- say: "Trade a hydrogen in methane for chlorine, then find the resting geometry."
  study: 'report(relax(substitute(molecule("methane"),"Cl",element="H")))'
- say: "Does B3LYP get the charge separation in CO the right way round?"
  study: ['method(functional="B3LYP"); report(dipole(molecule("CO")))', 'method(functional="B3LYP"); report(dipole(relax(molecule("CO"))))']
- say: "Fill me in on the warmth absorbed per kelvin by SF6 and on which infrared bands it has."
  study: ['report(heat_capacity(molecule("SF6"))); report(ir_spectrum(molecule("SF6")))', 'report(heat_capacity(molecule("SF6"))); report(ir_intensities(molecule("SF6")))']
- say: "Seesaw or tetrahedron: which does SF4 go for?"
  study: 'report(relax(molecule("SF4")))'
- say: "Bring two of them together and see if they stick."
- say: "Is it downhill for methane to turn into ammonia and nothing else?"
- say: "Is it uphill to put a silicon in place of one carbon in a 2x1x1 diamond cell?"
  study: 'report(substitution_energy(supercell(crystal("diamond"),(2,1,1)),"Si"))'
- say: "Of ammonia, phosphine and NF3, which turns inside out most easily?"
  study: 'report(lowest(inversion_barrier(molecule(["ammonia", "phosphine", "NF3"]))))'
- say: "Make a 100 fs movie of \"my dimer.xyz\" rattling around at 150 K."
  study: 'report(molecular_dynamics(structure("my dimer.xyz"),temperature=150,duration=100))'
- say: "Name the least polar of methanol, dimethyl ether and acetone."
  study: 'report(lowest(dipole(molecule(["methanol", "dimethyl ether", "acetone"]))))'
- say: "Just read me the corner angle in water.xyz as it stands."
  study: ['report(measure(structure("water.xyz"),measures="angles"))', 'report(geometry(structure("water.xyz")))']
- say: "In free energy, how far is methane from a gas of its atoms at 2000 K?"
  study: 'report(atomization_gibbs_energy(molecule("methane"),temperature=2000))'
- say: "Without computing anything, read off how far apart the atoms are in water.xyz."
  study: 'report(measure(structure("water.xyz"),measures="distances"))'
- say: "Taking an atom out of a 2x2x2 lithium supercell and returning it to the bulk costs what?"
  study: 'report(vacancy_energy(supercell(crystal("Li"),(2,2,2))))'
- say: "On a 6x6x6 k mesh, what edge length does copper choose?"
  study: 'method(kpoints=(6,6,6)); report(lattice_constant(crystal("Cu")))'
- say: "Drop ammonia on a top site of Ag(111), 2x2 by three layers, and say how much energy is gained."
  study: 'report(adsorption_energy(surface(crystal("Ag"),(1,1,1),(2,2,3)),"ammonia",site="top"))'
- say: "Ammonia short of one hydrogen atom: where's the unpaired spin? A cube please."
  study: 'report(density_cube(remove_atom(molecule("ammonia"),element="H"),spin_density=True))'
- say: "An X-ray person asked what cell edge we'd predict for KCl."
  study: 'report(lattice_constant(crystal("KCl")))'
- say: "Going from butane to isobutane, is heat released?"
  study: 'report(reaction_enthalpy(["butane"],["isobutane"]))'
- say: "How thick and syrupy is glycerol at 300 K?"
- say: "Chop \"my dimer.xyz\" into molecules and tell me how clean each cut is and what each piece carries."
  study: ['report(fragment_analysis(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz"),by="molecule"))']
- say: "Quantum mechanics won't let H2 sit still. How much energy does that amount to?"
  study: 'report(zero_point_energy(molecule("H2")))'
- say: "How quickly do molecules wander through liquid ammonia?"
- say: "How high is the hill on the way from formaldehyde?"
- say: "Make one atom in methanol heavier and redo the vibrations."
- say: "With nitrogen-15 on both ends, how much disorder does N2 gas have?"
  study: 'report(entropy(set_isotope(molecule("N2"),"15N",every=True)))'
- say: "Put O, S, F and Cl atoms in order of appetite for an electron, hungriest first."
  study: 'report(ranked(electron_affinity(molecule(["O", "S", "F", "Cl"])),descending=True))'
- say: "Will an O atom cling to the fcc site on 2x2x3 Al(111)? Quote it against half an O2."
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1),(2,2,3)),"O",site="fcc",half_molecule=True))'
- say: "Homolysing an S-H in hydrogen sulfide needs how much heat at 298 K?"
  study: 'report(bond_dissociation_enthalpy(molecule("H2S"),elements="S-H",temperature=298))'
- say: "Gold: preferred cube size, and the spread of its electronic states over energy."
  study: 'report(lattice_constant(crystal("Au"))); report(density_of_states(crystal("Au")))'
- say: "Mg+ going to Mg2+ needs what?"
  study: ['report(ionisation_energy(molecule("Mg",charge=1)))', 'report(ionisation_energy(molecule("Mg+")))']
- say: "Two methyl radicals join up into ethane; how much entropy is lost?"
  study: 'report(reaction_entropy(["methyl radical"],["ethane"]))'
- say: "Which geometry does glycine settle to when bathed in implicit water?"
  study: 'method(solvent="water"); report(relax(molecule("glycine")))'
- say: "NF3's nitrogen popping through the plane of its fluorines takes how much?"
  study: 'report(inversion_barrier(molecule("NF3")))'
- say: "Scale the silver cube to a 4.2 Å edge; what energy results?"
  study: ['report(energy(set_lattice_constant(crystal("Ag"),4.2)))', 'report(energy(crystal("Ag",lattice_constant=4.2)))']
- say: "Moving a chloride ion from vacuum into water releases how much?"
  study: 'method(solvent="water"); report(solvation_energy(molecule("chloride")))'
- say: "The eigenvalue of the least bound electrons in dimethyl sulfide?"
  study: 'report(homo(molecule("dimethyl sulfide")))'
- say: "Sum of all the bonds in ethylene, i.e. the cost of ending with six loose atoms?"
  study: ['report(atomization_energy(molecule("ethylene")))', 'report(atomization_energy(molecule("ethylene"), relax=True))']
- say: "Change one atom in the germanium cell into silicon and plot the states against energy."
  study: 'report(density_of_states(substitute(crystal("Ge"),"Si")))'
- say: "What does argon charge for an electron, and how deformable is the atom?"
  study: 'report(ionisation_energy(molecule("Ar"))); report(polarizability(molecule("Ar")))'
- say: "Relax acetone, propanal and oxetane and keep whichever lie within 0.5 eV of the best."
  study: 'report(within(energy(relax(molecule(["acetone", "propanal", "oxetane"]))),window="0.5 eV"))'
- say: "Between along the axis and across it, how differently do acetylene's electrons yield to a field?"
  study: 'report(polarizability(molecule("acetylene")))'
- say: "From the top of the filled bands to the bottom of the empty ones in AlP, how far is it?"
  study: 'report(band_gap(crystal("AlP")))'
- say: "Which of F2, Cl2 and N2 falls into atoms most cheaply?"
  study: ['report(lowest(atomization_energy(molecule(["F2", "Cl2", "N2"]))))', 'report(lowest(atomization_energy(molecule(["F2", "Cl2", "N2"]), relax=True)))']
- say: "Cost of stripping benzene of an electron, and a picture of its highest filled orbital?"
  study: 'report(ionisation_energy(molecule("benzene"))); report(orbital_cube(molecule("benzene")))'
- say: "Which gas stores the most heat per degree, argon, CO2 or ethane?"
  study: 'report(highest(heat_capacity(molecule(["Ar", "CO2", "ethane"]))))'
- say: "Lay out the staircase N2, diazene, hydrazine in energy, borrowing H2 as needed."
  study: ['report(energy_profile(["N2", "diazene", "hydrazine"],references=["H2"]))', 'report(energy_profile(["N2", "diazene", "hydrazine"],references=["H2"], relax=True))']
- say: "Find where the atoms of water settle, but without moving any of them."
- say: "Does nitric acid go symmetric after losing H+? Show me the settled structure."
  study: 'report(relax(deprotonate(molecule("nitric acid"))))'
- say: "Relative to graphite and hydrogen gas, where does ethane sit in enthalpy?"
  study: 'report(formation_enthalpy(molecule("ethane")))'
- say: "Aziridine's N-H swaps sides of the ring. How big is the obstacle?"
  study: 'report(inversion_barrier(molecule("aziridine")))'
- say: "How easily does copper carry a current at room temperature, in siemens per metre?"
- say: "Would trifluoromethane line up in an electric field? Tell me the size of the moment."
  study: ['report(dipole(molecule("CHF3")))', 'report(dipole(relax(molecule("CHF3"))))']
- say: "Fluoromethane: its resting shape, plus the cost of taking an electron away."
  study: ['report(relax(molecule("fluoromethane"))); report(ionisation_energy(molecule("fluoromethane")))', 'report(relax(molecule("fluoromethane"))); report(ionisation_energy(relax(molecule("fluoromethane"))))']
- say: "Do the two dipoles in \"my dimer.xyz\" add up or cancel? What's the net?"
  study: 'report(dipole(structure("my dimer.xyz")))'
- say: "Map out the attraction between two argon atoms at 3.5, 3.8 and 4.2 Å."
  study: 'report(binding_energy(dimer(molecule("Ar"),distance=[3.5,3.8,4.2])))'
- say: "Which UV wavelengths does acetone soak up?"
- say: "Find the mountain pass from HNC back to HCN with seven beads along the way."
  study: 'report(neb(molecule("HNC"),molecule("HCN"),images=7))'
- say: "How much harder is it to take an electron from N2 than from O2?"
  study: 'report(ionisation_energy(molecule("N2"))-ionisation_energy(molecule("O2")))'
- say: "An oxyacetylene torch turns acetylene and O2 into CO2 and water. Heat per mole?"
  study: 'report(reaction_enthalpy(["acetylene", "O2"],["CO2", "water"]))'
- say: "Are the two kinds of C-C in butadiene very different in length?"
  study: 'report(relax(molecule("butadiene")))'
- say: "Tell me how hard methanol is to blow into atoms, plus how high its last filled orbital is."
  study: 'report(atomization_energy(molecule("methanol"))); report(homo(molecule("methanol")))'
- say: "In CO, who ends up with the surplus of electrons, C or O, and how many?"
  study: 'report(atomic_charges(molecule("CO")))'
- say: "Can methane and steam be expected to go over to CO and H2 at 1100 K?"
  study: 'report(reaction_gibbs_energy(["methane", "water"],["CO", "H2"],temperature=1100))'
- say: "For a lone carbon atom, how much does pairing up to a singlet cost over the triplet?"
  study: ['report(spin_gap(molecule("C"),multiplicities=(3,1)))', 'report(spin_gap(molecule("C")))']
- say: "How happy is a silver atom replacing one copper in a 2x2x1 cell?"
  study: 'report(substitution_energy(supercell(crystal("Cu"),(2,2,1)),"Ag"))'
- say: "Between allene and propyne, which lies lower once both have settled?"
  study: ['report(lowest(energy(relax(molecule(["allene", "propyne"])))))', 'report(ranked(energy(relax(molecule(["allene", "propyne"])))))']
- say: "With two spins forced parallel, what shape does ethylene go to?"
  study: ['report(relax(molecule("ethylene",multiplicity=3)))', 'report(relax(set_state(molecule("ethylene"),multiplicity=3)))']
- say: "Chemical potential of O2 as an ideal gas at 800 K and 0.2 bar?"
  study: 'report(gibbs_energy(molecule("O2"),temperature=800,pressure=0.2))'
- say: "Shake formaldehyde thermally at 500 K, 400 steps of 0.25 fs each."
  study: 'report(molecular_dynamics(molecule("formaldehyde"),temperature=500,steps=400,timestep=0.25))'
- say: "Is water's bend or its stretch the brighter in the infrared? Numbers for every mode."
  study: 'report(ir_intensities(molecule("water")))'
- say: "An incoming electron would land in some orbital of BF3; what's that orbital's energy?"
  study: 'report(lumo(molecule("BF3")))'
- say: "Tearing the last electron off He+ takes how much?"
  study: ['report(ionisation_energy(molecule("He",charge=1)))', 'report(ionisation_energy(molecule("He+")))']
- say: "Acetaldehyde can shift a hydrogen to become vinyl alcohol. What's the summit along the easiest route?"
  study: 'report(neb(molecule("acetaldehyde"),molecule("vinyl alcohol")))'
- say: "In a 1100 K furnace, is ethane inclined to shed hydrogen and become ethylene?"
  study: 'report(reaction_gibbs_energy(["ethane"],["ethylene", "H2"],temperature=1100))'
- say: "Nitrous acid's leftover vibration at 0 K and its heat uptake per degree are the two numbers I lack."
  study: 'report(zero_point_energy(molecule("nitrous acid"))); report(heat_capacity(molecule("nitrous acid")))'
- say: "Discard any of ethylene, butadiene and benzene whose frontier levels lie over 4.5 eV apart."
  study: 'report(within(gap(molecule(["ethylene", "butadiene", "benzene"])),below="4.5 eV"))'
- say: "Take Ag(100) at 1x1x5: the price of creating that face, and of getting an electron out through it."
  study: ['report(surface_energy(surface(crystal("Ag"),(1,0,0),(1,1,5)))); report(work_function(surface(crystal("Ag"),(1,0,0),(1,1,5))))', 'report(surface_energy(crystal("Ag"),(1,0,0),(1,1,5))); report(work_function(surface(crystal("Ag"),(1,0,0),(1,1,5))))']
- say: "With LiF squeezed 4 percent on every side, map where its states fall in energy."
  study: 'report(density_of_states(strained(crystal("LiF"),-4)))'
- say: "By how much does a solution of alanine twist polarised light?"
- say: "Staggered to eclipsed in methylsilane, how steep a climb?"
  study: 'report(rotation_barrier(molecule("methylsilane")))'
- say: "T-shaped or trigonal, what does ClF3 end up as?"
  study: 'report(relax(molecule("ClF3")))'
- say: "A flare turns H2S and oxygen into SO2 and steam. How much heat per reaction?"
  study: 'report(reaction_enthalpy(["H2S", "O2"],["SO2", "water"]))'
- say: "Strip H+ from HCN and tell me the distance between the two atoms left, once they've settled."
  study: 'report(relax(deprotonate(molecule("HCN"))))'
- say: "Rock salt cleaves on (100); from a 1x1x4 slab, how much energy goes into each bit of new face?"
  study: ['report(surface_energy(surface(crystal("NaCl"),(1,0,0),(1,1,4))))', 'report(surface_energy(crystal("NaCl"),(1,0,0),(1,1,4)))']
- say: "Valence top to conduction bottom in zinc blende ZnS comes to what?"
  study: 'report(band_gap(crystal("ZnS")))'
- say: "To get a hydrogen atom off ammonia, how much heat goes in?"
  study: 'report(bond_dissociation_enthalpy(molecule("ammonia"),elements="N-H"))'
- say: "My poster needs cyclopropane's electron cloud on a grid."
  study: 'report(density_cube(molecule("cyclopropane")))'
- say: "Prise water open to 140 degrees; where does its top filled level go?"
  study: 'report(homo(set_angle(molecule("water"),140)))'
- say: "Left to itself, how roomy is the unit cube of calcium metal?"
  study: 'report(lattice_constant(crystal("Ca")))'
- say: "Give me the two with the highest-lying filled level from aniline, phenol, benzene and pyridine."
  study: 'report(best(homo(molecule(["aniline", "phenol", "benzene", "pyridine"])),count=2,descending=True))'
- say: "Carbonyl sulfide: how long are its two bonds, and how much heat does making it from the elements involve?"
  study: 'report(relax(molecule("OCS"))); report(formation_enthalpy(molecule("OCS")))'
- say: "Suppose one CH hydrogen of acetylene became a fluorine: what would ionising it cost?"
  study: ['report(ionisation_energy(substitute(molecule("acetylene"),"F",element="H")))', 'report(ionisation_energy(relax(substitute(molecule("acetylene"),"F",element="H"))))']
- say: "Someone claims azulene is polar although it's a hydrocarbon. To what extent?"
  study: ['report(dipole(molecule("azulene")))', 'report(dipole(relax(molecule("azulene"))))']
- say: "Above what temperature does lead stop superconducting?"
- say: "Is fresh (110) area on aluminium expensive, judging from a 1x1 slab of seven layers?"
  study: ['report(surface_energy(surface(crystal("Al"),(1,1,0),(1,1,7))))', 'report(surface_energy(crystal("Al"),(1,1,0),(1,1,7)))']
- say: "Order He, Ne and Ar by how much a field deforms them, smallest response first."
  study: 'report(ranked(polarizability(molecule(["He", "Ne", "Ar"]))))'
- say: "What does pyridine gain energetically from an aqueous environment?"
  study: ['method(solvent="water"); report(solvation_energy(molecule("pyridine")))', 'method(solvent="water"); report(solvation_energy(molecule("pyridine"), relax=True))']
